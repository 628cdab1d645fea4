format: 2
title: '[inductor] with `freezing`, two equal results are returned as one tensor'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - caller:no_grad
  - conv2d
  - div
  - set:inductor.freezing
  - aten:convolution
  - aten:div
status: open
origin: fuzzer
statements: 1
where: out[0] against out[1]
eager: separate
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
