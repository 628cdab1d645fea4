format: 2
title: '[aot_eager_decomp_partition] `lerp` with a tensor weight takes the weight''s strides instead of the input''s'
target: aot_eager_decomp_partition
kind: stride
severity: metadata
signature:
  target: aot_eager_decomp_partition
  symptom: stride
  needs:
  - lerp
  - with:view
  - aten:lerp
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198343
origin: fuzzer
statements: 1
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
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
