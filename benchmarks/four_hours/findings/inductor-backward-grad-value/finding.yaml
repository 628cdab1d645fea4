format: 2
title: '[inductor] `backward` with `grad` scales the result by 2.5, given a second call'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - backward
  - caller:calls-again
  - grad
  - mul
  - aten:add
  - aten:mul
  - aten:ones_like
  - aten:slice_backward
status: open
origin: fuzzer
statements: 2
where: out[0]
eager: '[40.17107, 109.1963, 296.8263, 806.8576] from index [1, 0] (6 of 9 differ)'
compiled: '[100.4277, 272.9908, 742.0658, 2017.144] from index [1, 0] (6 of 9 differ)'
evidence: 'Distance from float64: eager 4.15e-05, target 8.94e+03.'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.fake_tensors_eq
    line: 132
    evidence: It is cured if `v1 != v2` (line 132) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.replace_no_op
    line: 184
    evidence: It is cured if `_aliased_by_writing_op(node, [replacement])` (line 184) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops
    line: 235
    evidence: It is cured if `node.args[0] in ones or (isScalarValue(node.args[0]) and node.args[0] == 1)` (line 235) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.is_mutated
    line: 144
    evidence: It is cured if `schema_arg.alias_info and schema_arg.alias_info.is_write` (line 144) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/post_grad.py
    function: _has_writing_op
    line: 1874
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'constant_fold_uniform_value'`.
    settings:
      inductor.disabled_passes: constant_fold_uniform_value
  stage: the forward graph after Inductor's passes
