format: 1
title: '[inductor] aliasing changes from ''shares memory'' to ''same object'' for `detach`'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: shares memory becomes same object'
  needs:
  - detach
status: reported
upstream: https://github.com/pytorch/pytorch/issues/191449
origin: fuzzer
statements: 1
where: out[0] against out[1]
eager: shares memory
compiled: same object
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
