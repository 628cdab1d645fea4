format: 2
title: '[aot_eager_decomp_partition] `isin` with a scalar keeps a transposed input''s strides instead of being contiguous'
target: aot_eager_decomp_partition
kind: stride
severity: metadata
signature:
  target: aot_eager_decomp_partition
  symptom: stride
  needs:
  - isin
  - with:view
  - aten:isin
status: open
origin: fuzzer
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
