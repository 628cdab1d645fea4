format: 2
title: '[aot_eager] `max_pool1d` of a transposed input has the strides that eager gives only with `requires_grad`'
target: aot_eager
kind: stride
severity: metadata
signature:
  target: aot_eager
  symptom: stride
  needs:
  - max_pool1d
  - transpose
  - with:view
  - aten:max_pool2d_with_indices
status: wontfix
note: 'Eager''s fault: eager''s CPU fast path for `max_pool1d` returns a contiguous result, but with `requires_grad` eager gives the compiled strides too.'
origin: fuzzer
where: out.stride
eager: (6, 3, 1)
compiled: (6, 1, 2)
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
