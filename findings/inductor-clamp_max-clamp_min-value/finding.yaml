format: 2
title: '[inductor] wrong result for `clamp_max`, `clamp_min`, `conv_transpose2d` and `div` with `no_grad` around the call and `inductor.freezing` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - add
  - caller:no_grad
  - clamp_max
  - clamp_min
  - conv_transpose2d
  - div
  - set:inductor.freezing
  - aten:add
  - aten:clamp_max
  - aten:clamp_min
  - aten:convolution
  - aten:div
  - 'culprit:rewrite: _register_unary_fusion_lowering.fn (value)'
status: duplicate
duplicate_of: inductor-matmul-value
note: The pattern matcher ignored keyword arguments that a pattern does not declare, such as `alpha` and `beta`.
origin: fuzzer
statements: 1
where: out
eager: '[1, 1, 1, 1] from index [0, 0, 0, 0] (36 of 36 differ)'
compiled: '[0.5, 0.5, 0.5, 0.5] from index [0, 0, 0, 0] (36 of 36 differ)'
evidence: 'Distance from float64: eager 0, target 0.5.'
culprit: 'rewrite: _register_unary_fusion_lowering.fn'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
