format: 2
title: '[aot_eager] nearest `interpolate` of a transposed 3-d input is not contiguous as it is in eager'
target: aot_eager
kind: stride
severity: metadata
signature:
  target: aot_eager
  symptom: stride
  needs:
  - interpolate
  - with:view
  - aten:upsample_nearest1d
aliases:
- target: aot_eager
  symptom: stride
  needs:
  - dtype:complex
  - interpolate
  - view_as_real
  - with:view
  - aten:upsample_nearest1d
  - aten:view_as_real
status: open
origin: fuzzer
statements: 1
where: out.stride
eager: (8, 4, 1)
compiled: (4, 8, 1)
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
