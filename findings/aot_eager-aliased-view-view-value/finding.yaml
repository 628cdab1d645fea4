format: 1
title: '[aot_eager] wrong result with aliased inputs, a view and an in-place write'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - input:aliased
  - input:view
  - with:view
  - with:write
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198095
origin: fuzzer
statements: 3
where: out
eager: '3'
compiled: '1'
evidence: 'Distance from float64: eager 0, target 2.'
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
