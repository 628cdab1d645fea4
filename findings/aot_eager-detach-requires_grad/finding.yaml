format: 1
title: '[aot_eager] requires_grad is lost for `detach` with an in-place write'
target: aot_eager
kind: requires_grad
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'requires_grad: True becomes False'
  needs:
  - detach
  - with:write
status: open
origin: fuzzer
statements: 2
where: out.requires_grad
eager: 'True'
compiled: 'False'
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
