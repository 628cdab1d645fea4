format: 2
title: '[inductor] wrong result for `linear` with `no_grad` around the call, `inductor.enable_linear_binary_folding` set and `inductor.freezing` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - add
  - caller:no_grad
  - linear
  - set:inductor.enable_linear_binary_folding
  - set:inductor.freezing
  - aten:add
  - aten:mm
  - 'culprit:rewrite: binary_folding_init.folded_op (value)'
status: duplicate
duplicate_of: inductor-matmul-value
note: The pattern matcher ignored keyword arguments that a pattern does not declare, such as `alpha` and `beta`.
origin: fuzzer
where: out
eager: '[10, 28, 46, 19] from index [0, 0] (9 of 9 differ)'
compiled: '[9, 27, 45, 18] from index [0, 0] (9 of 9 differ)'
evidence: 'Distance from float64: eager 0, target 1.'
culprit: 'rewrite: binary_folding_init.folded_op'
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
  2.16.0: fixed
