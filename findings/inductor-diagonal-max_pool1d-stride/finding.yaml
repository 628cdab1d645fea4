format: 1
title: '[inductor] different strides for `diagonal` and `max_pool1d`'
target: inductor
kind: stride
severity: metadata
signature:
  target: inductor
  symptom: stride
  needs:
  - diagonal
  - max_pool1d
  - with:view
  - aten:diagonal
  - aten:max_pool2d_with_indices
  - 'culprit:lowerings: diagonal (stride)'
aliases:
- target: inductor
  symptom: stride
  needs:
  - pow
  - with:view
  - aten:pow
status: duplicate
duplicate_of: inductor-view-stride
origin: fuzzer
where: out.stride
eager: (4,)
compiled: (1,)
culprit: 'lowerings: diagonal'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
