format: 1
title: '[aot_eager] wrong result for `detach` and `set` with an in-place write'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - detach
  - set
  - with:write
  - aten:set
aliases:
- target: aot_eager
  symptom: value
  needs:
  - data
  - getitem
  - set
  - with:several-views
  - with:view
  - with:write
  - aten:set
- target: aot_eager
  symptom: 'alias: shares memory becomes same object'
  needs:
  - set
  - with:write
  - aten:set
status: duplicate
duplicate_of: aot_eager-detach-value
origin: fuzzer
statements: 3
where: out[0]
eager: '[1, 2]'
compiled: '[2, 3]'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
