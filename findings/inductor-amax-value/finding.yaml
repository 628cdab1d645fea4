format: 2
title: '[inductor] wrong result for `amax`'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - amax
  - sub
  - aten:amax
  - aten:sub
  - 'culprit:rewrite: mul_softmax_pattern (value)'
status: duplicate
duplicate_of: inductor-matmul-value
note: The pattern matcher ignored keyword arguments that a pattern does not declare, such as `alpha` and `beta`.
origin: fuzzer
statements: 1
where: out
eager: '[-7, -4]'
compiled: '[-1, 0]'
evidence: 'Distance from float64: eager 0, target 6.'
culprit: 'rewrite: mul_softmax_pattern'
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
