format: 1
title: '[aot_eager] different strides for `interpolate` and `permute` with an in-place write'
target: aot_eager
kind: stride
severity: metadata
signature:
  target: aot_eager
  symptom: stride
  needs:
  - add
  - interpolate
  - permute
  - with:view
  - with:write
  - aten:add
  - aten:upsample_nearest2d
status: duplicate
duplicate_of: aot_eager-slice_scatter-stride
origin: fuzzer
statements: 4
where: out.stride
eager: (36, 9, 3, 1)
compiled: (36, 1, 12, 4)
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
