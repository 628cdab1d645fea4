format: 2
title: '[aot_eager] `rrelu` keeps its input''s strides, where eager returns a contiguous result'
target: aot_eager
kind: stride
severity: metadata
signature:
  target: aot_eager
  symptom: stride
  needs:
  - rrelu
  - with:view
  - aten:empty_like
  - aten:rrelu_with_noise
aliases:
- target: aot_eager
  symptom: stride
  needs:
  - getitem
  - lu_factor
  - rrelu
  - with:view
  - aten:empty_like
  - aten:linalg_check_errors
  - aten:linalg_lu_factor_ex
  - aten:rrelu_with_noise
status: wontfix
upstream: https://github.com/pytorch/pytorch/issues/60028
note: 'Eager''s fault: eager''s `rrelu` does not propagate its input''s strides as other pointwise operators do, which is an open bug of eager''s.'
origin: fuzzer
where: out.stride
eager: (2, 1)
compiled: (1, 2)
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
