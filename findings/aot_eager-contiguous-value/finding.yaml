format: 1
title: '[aot_eager] wrong result for `contiguous` with a non-leaf input, an input that is a view and an in-place write'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - contiguous
  - input:computed
  - input:view
  - with:no-op
  - with:write
status: open
origin: fuzzer
statements: 2
where: out
eager: '[[2], [4]]'
compiled: '[[3], [5]]'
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
