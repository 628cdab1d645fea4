format: 2
title: '[aot_eager] wrong result for `grad`'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - exp
  - grad
  - sum
  - aten:exp
  - aten:mul
  - aten:ones_like
  - aten:select_backward
  - aten:stack
  - aten:sum
  - culprit:double backward (not refused)
aliases:
- target: aot_eager
  symptom: value
  needs:
  - grad
  - tanh
  - aten:mul
  - aten:ones_like
  - aten:tanh
  - aten:tanh_backward
  - aten:zeros_like
status: duplicate
duplicate_of: aot_eager-hessian-zero
origin: fuzzer
statements: 1
where: out
eager: '[[2.718282, 0], [0, 7.389056]]'
compiled: '[[0, 0], [0, 0]]'
evidence: 'Distance from float64: eager 1.07e-07, target 7.39.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: 'refuses: donated-buffers'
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
