format: 2
title: '[inductor] `x + 0` returns `x` itself instead of a new tensor'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - add
  - aten:add
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (alias)'
aliases:
- target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - mul
  - aten:mul
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (alias)'
- target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - sub
  - aten:sub
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (alias)'
- target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - div
  - aten:div
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (alias)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197893
origin: fuzzer
where: out against inputs[0]
eager: separate
compiled: same object
culprit: 'joint_graph_passes: constant_fold_uniform_value'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.replace_no_op
    line: 187
    evidence: It replaces `x + 0` by `x` after checking for writes inside the graph only, so the caller is handed its own input. It should keep the operation, or a clone, when the result is an output and the operand is an input or another output.
    certainty: read
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops
    line: 210
    evidence: It is cured if `isinstance(val, torch.Tensor) and val.is_conj()` (line 210) is taken as True. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.fake_tensors_eq
    line: 132
    evidence: It is cured if `v1 != v2` (line 132) is taken as True. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.is_mutated
    line: 144
    evidence: It is cured if `schema_arg.alias_info and schema_arg.alias_info.is_write` (line 144) is taken as True. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/post_grad.py
    function: _has_writing_op
    line: 1875
    evidence: Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.joint_graph_constant_folding = False`.
    settings:
      inductor.joint_graph_constant_folding: false
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/joint_graph.py:remove_no_ops: True for isinstance(val, torch.Tensor) and val.is_conj()'
  stage: the forward graph after Inductor's passes
