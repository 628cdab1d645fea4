format: 2
title: '[aot_eager_decomp_partition] `put` on a transposed tensor returns a contiguous result instead of keeping its strides'
target: aot_eager_decomp_partition
kind: stride
severity: metadata
signature:
  target: aot_eager_decomp_partition
  symptom: stride
  needs:
  - dtype:integer
  - put
  - with:view
  - aten:put
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198364
origin: fuzzer
where: out.stride
eager: (1, 2)
compiled: (2, 1)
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
