format: 1
title: '[aot_eager] wrong result for `interpolate`'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - interpolate
  - aten:upsample_nearest2d
status: reported
upstream: https://github.com/pytorch/pytorch/issues/175154
origin: fuzzer
where: out
eager: '[2, 3, 4, 6] from index [0, 0, 0, 1] (12 of 16 differ)'
compiled: '[1, 1, 1, 5] from index [0, 0, 0, 1] (12 of 16 differ)'
evidence: 'Distance from float64: eager 0, target 3.'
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
