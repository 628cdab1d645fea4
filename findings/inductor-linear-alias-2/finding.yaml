format: 2
title: '[inductor] aliasing changes from ''separate'' to ''shares memory'' for `linear` with `no_grad` around the call, `inductor.cpp.enable_concat_linear` set and `inductor.freezing` set'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - caller:no_grad
  - linear
  - set:inductor.cpp.enable_concat_linear
  - set:inductor.freezing
  - aten:mm
  - 'culprit:rewrite: replacement#e1c102e0 (alias)'
aliases:
- target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - caller:no_grad
  - matmul
  - set:inductor.cpp.enable_concat_linear
  - set:inductor.freezing
  - aten:mm
  - 'culprit:rewrite: replacement#e1c102e0 (alias)'
status: duplicate
duplicate_of: inductor-linear-stride
origin: fuzzer
statements: 1
where: out[0] against out[1]
eager: separate
compiled: shares memory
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
