format: 1
title: '[aot_eager] wrong result with an in-place view operator and a view'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - with:in-place-view
  - with:view
status: duplicate
duplicate_of: aot_eager-in-place-view-view-grad
origin: fuzzer
statements: 2
where: out[0]
eager: '[[2, 4], [3, 5]]'
compiled: '[[2, 3], [4, 5]]'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
