format: 2
title: '[inductor] `ones` makes an output and an input share memory'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - mul
  - ones
  - aten:mul
  - aten:ones
status: duplicate
duplicate_of: inductor-add-alias
origin: fuzzer
where: out against inputs[0]
eager: separate
compiled: shares memory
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops
    line: 178
    evidence: It is cured if `node.args[0] in ones` (line 178) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.replace_no_op
    line: 136
    evidence: It is cured if `not fake_tensors_eq(node.meta['val'], replacement.meta['val'])` (line 136) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.is_mutated
    line: 116
    evidence: It is cured if `schema_arg.alias_info and schema_arg.alias_info.is_write` (line 116) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.fake_tensors_eq
    line: 104
    evidence: It is cured if `getattr(t1, field) != getattr(t2, field)` (line 104) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: constant_fold_uniform_value
    line: 565
    evidence: Switching off the pass `constant_fold_uniform_value` cures it. It is cured if `value == 1` (line 565) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'constant_fold_uniform_value'`.
    settings:
      inductor.disabled_passes: constant_fold_uniform_value
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/joint_graph.py:remove_no_ops: False for node.args[0] in ones'
  stage: the forward graph after Inductor's passes
