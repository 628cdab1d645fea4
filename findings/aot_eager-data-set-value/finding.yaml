format: 1
title: '[aot_eager] wrong result for `data` and `set` with an in-place write'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - data
  - getitem
  - set
  - with:several-views
  - with:view
  - with:write
  - aten:set
aliases:
- target: aot_eager
  symptom: 'alias: shares memory becomes same object'
  needs:
  - set
  - with:write
  - aten:set
status: open
origin: fuzzer
statements: 4
where: out[1]
eager: '[4, 5, 6, 7] from index [0, 1, 0] (15 of 18 differ)'
compiled: '[7, 8, 9, 10] from index [0, 1, 0] (15 of 18 differ)'
evidence: 'Distance from float64: eager 0, target 10.'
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
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
