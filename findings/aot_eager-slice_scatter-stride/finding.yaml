format: 2
title: '[aot_eager] an in-place write to a non-dense result, such as that of `slice_scatter`, changes its strides'
target: aot_eager
kind: stride
severity: metadata
signature:
  target: aot_eager
  symptom: stride
  needs:
  - getitem
  - slice_scatter
  - with:view
  - with:write
  - aten:slice_scatter
status: reported
upstream: https://github.com/pytorch/pytorch/issues/133512
origin: fuzzer
statements: 2
where: out.stride
eager: (2,)
compiled: (1,)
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
