format: 1
title: '[aot_eager_decomp_partition] wrong shape for `pixel_unshuffle`'
target: aot_eager_decomp_partition
kind: shape
severity: wrong-result
signature:
  target: aot_eager_decomp_partition
  symptom: shape
  needs:
  - pixel_unshuffle
  - aten:pixel_unshuffle
status: reported
upstream: https://github.com/pytorch/pytorch/pull/192816
origin: fuzzer
where: out
eager: (0, 2, 2)
compiled: (0, 1, 1)
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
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
