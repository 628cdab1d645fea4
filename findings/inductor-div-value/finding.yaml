format: 2
title: '[inductor] `div` gives a wrong result ([2, 3] instead of [1, 2]), given a write by the caller'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - caller:write
  - div
  - aten:div
status: duplicate
duplicate_of: inductor-add-alias
note: remove_no_ops replaces x / 1, like x + 0, by x even when it is returned.
origin: fuzzer
where: out[0]
eager: '[1, 2]'
compiled: '[2, 3]'
evidence: 'Distance from float64: eager 0, target 1.'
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
    function: remove_no_ops.<locals>.fake_tensors_eq
    line: 132
    evidence: It is cured if `v1 != v2` (line 132) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.replace_no_op
    line: 184
    evidence: It is cured if `_aliased_by_writing_op(node, [replacement])` (line 184) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.is_mutated
    line: 144
    evidence: It is cured if `schema_arg.alias_info and schema_arg.alias_info.is_write` (line 144) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops
    line: 243
    evidence: It is cured if `len(node.args) == 2 and (node.args[1] in ones or (isScalarValue(node.args[1]) and node.args[1] == 1)` (line 243) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/post_grad.py
    function: _has_writing_op
    line: 1874
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'constant_fold_uniform_value'`.
    settings:
      inductor.disabled_passes: constant_fold_uniform_value
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/joint_graph.py:remove_no_ops: False for len(node.args) == 2 and (node.args[1] in ones or (isScalarValue(node.args[1]) and node.args[1] == 1))'
  stage: the forward graph after Inductor's passes
