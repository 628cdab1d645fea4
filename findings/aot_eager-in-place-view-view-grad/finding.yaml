format: 1
title: '[aot_eager] wrong gradient with an in-place view operator and a view'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - with:in-place-view
  - with:view
aliases:
- target: aot_eager
  symptom: 'exception: RuntimeError: invalid gradient at index N - got [..] but expected shape compatible with [..]'
  needs:
  - with:in-place-view
  - with:view
status: open
origin: fuzzer
statements: 3
where: inputs[0].grad
eager: '[[1, 2], [3, 4]]'
compiled: '[[1, 3], [2, 4]]'
evidence: 'Distance from float64: eager 0, target 1. Finite differences give 2 at [0, 1]: the target is wrong.'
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
