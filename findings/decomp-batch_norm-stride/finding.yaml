format: 2
title: '[aot_eager_decomp_partition] `batch_norm` of a transposed input keeps its strides, where the CPU kernel returns a contiguous result'
target: aot_eager_decomp_partition
kind: stride
severity: metadata
signature:
  target: aot_eager_decomp_partition
  symptom: stride
  needs:
  - batch_norm
  - with:view
  - aten:native_batch_norm
aliases:
- target: aot_eager_decomp_partition
  symptom: stride
  needs:
  - BatchNorm1d
  - with:view
  - aten:add
  - aten:native_batch_norm
status: reported
upstream: https://github.com/pytorch/pytorch/issues/192668
origin: fuzzer
statements: 1
where: out.stride
eager: (2, 1)
compiled: (1, 2)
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
