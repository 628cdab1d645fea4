format: 2
title: '[inductor] `enable_concat_linear` returns non-contiguous slices of one product'
target: inductor
kind: stride
severity: metadata
signature:
  target: inductor
  symptom: stride
  needs:
  - caller:no_grad
  - linear
  - set:inductor.cpp.enable_concat_linear
  - set:inductor.freezing
  - aten:mm
  - 'culprit:rewrite: replacement#e1c102e0 (stride)'
status: open
origin: fuzzer
statements: 1
where: out[0].stride
eager: (3, 1)
compiled: (6, 1)
culprit: 'rewrite: replacement#e1c102e0'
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
