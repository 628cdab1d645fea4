format: 2
title: '[aot_eager] `Dropout` with `eval` gives a wrong result ([1, 2] instead of [2, 3]), given an in-place write'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - Dropout
  - eval
  - with:write
aliases:
- target: aot_eager
  symptom: 'alias: same object becomes separate'
  needs:
  - Dropout
  - eval
status: duplicate
duplicate_of: aot_eager-dropout-write-value
origin: fuzzer
statements: 1
where: out
eager: '[2, 3]'
compiled: '[1, 2]'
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
  2.16.0: fixed
