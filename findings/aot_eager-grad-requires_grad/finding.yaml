format: 1
title: '[aot_eager] requires_grad is gained for `grad`'
target: aot_eager
kind: requires_grad
severity: metadata
signature:
  target: aot_eager
  symptom: 'requires_grad: False becomes True'
  needs:
  - grad
status: open
origin: fuzzer
statements: 1
where: out.requires_grad
eager: 'False'
compiled: 'True'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
