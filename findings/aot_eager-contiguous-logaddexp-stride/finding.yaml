format: 2
title: '[aot_eager] `logaddexp(...).contiguous()` returns a non-contiguous tensor, since the fake `logaddexp` has other strides'
target: aot_eager
kind: stride
severity: metadata
signature:
  target: aot_eager
  symptom: stride
  needs:
  - contiguous
  - logaddexp
  - with:no-op
  - with:view
  - aten:logaddexp
status: open
origin: fuzzer
statements: 1
where: out.stride
eager: (2, 1)
compiled: (1, 2)
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: agrees
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
