format: 1
title: '[aot_eager] different strides for `index_add` and `to` with integer tensors and an in-place write'
target: aot_eager
kind: stride
severity: metadata
signature:
  target: aot_eager
  symptom: stride
  needs:
  - dtype:integer
  - index_add
  - to
  - with:no-op
  - with:view
  - with:write
  - aten:index_add
aliases:
- target: aot_eager
  symptom: stride
  needs:
  - dtype:bool
  - setitem
  - with:view
  - with:write
  - aten:masked_fill
- target: aot_eager
  symptom: stride
  needs:
  - sgn
  - with:view
  - with:write
  - aten:sgn
status: duplicate
duplicate_of: aot_eager-slice_scatter-stride
origin: fuzzer
statements: 2
where: out.stride
eager: (1, 2)
compiled: (2, 1)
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
