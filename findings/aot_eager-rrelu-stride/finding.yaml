format: 1
title: '[aot_eager] different strides for `rrelu`'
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
status: open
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
