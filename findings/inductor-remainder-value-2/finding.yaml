format: 2
title: '[inductor] `remainder` puts zeros in the result'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - remainder
  - aten:remainder
status: duplicate
duplicate_of: inductor-remainder-value
origin: fuzzer
where: out
eager: '[-0, 1.5, 1, -0]'
compiled: '[0, 1.5, 0, 0]'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
