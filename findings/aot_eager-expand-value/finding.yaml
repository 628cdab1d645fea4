format: 1
title: '[aot_eager] wrong result for `expand` with NaN or infinity and an in-place write'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - expand
  - input:non-finite
  - with:view
  - with:write
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197448
origin: fuzzer
statements: 2
where: out
eager: '[[-inf, 0], [1, inf]]'
compiled: '[[nan, 0], [1, nan]]'
evidence: 'Distance from float64: eager 0, target inf.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
