format: 2
title: '[aot_eager] an in-place write to a 0-d float64 input is silently dropped'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - dtype:float64
  - with:write
status: open
origin: fuzzer
statements: 1
where: out
eager: '2'
compiled: '1'
evidence: 'Distance from float64: eager 0, target 1.'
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
  2.16.0: fixed
