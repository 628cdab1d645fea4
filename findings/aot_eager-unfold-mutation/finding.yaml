format: 1
title: '[aot_eager] wrong input mutation for `unfold` with an in-place write'
target: aot_eager
kind: mutation
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - unfold
  - with:view
  - with:write
  - aten:unfold
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198102
origin: fuzzer
statements: 2
where: inputs[0]
eager: '[[2, 2], [4, 4]]'
compiled: '[[2, 0], [4, 0]]'
evidence: 'Distance from float64: eager 0, target 4.'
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
