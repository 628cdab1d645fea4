format: 2
title: '[aot_eager] wrong gradient for `to` with float64 tensors and an in-place write'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - dtype:float64
  - to
  - with:no-op
  - with:write
status: duplicate
duplicate_of: aot_eager-write-grad
origin: fuzzer
statements: 2
where: inputs[0].grad
eager: '[1.25, 2.5]'
compiled: '[2.25, 4.5]'
evidence: 'Distance from float64: eager 0, target 2. Finite differences give 1.25 at [0]: the target is wrong.'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
