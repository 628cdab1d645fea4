format: 2
title: '[aot_eager] requires_grad is lost for `grad`'
target: aot_eager
kind: requires_grad
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'requires_grad: True becomes False'
  needs:
  - exp
  - grad
  - sum
  - aten:exp
  - aten:mul
  - aten:ones_like
  - aten:select_backward
  - aten:stack
  - aten:sum
  - culprit:double backward (not refused)
status: duplicate
duplicate_of: aot_eager-hessian-zero
origin: fuzzer
statements: 1
where: out.requires_grad
eager: 'True'
compiled: 'False'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: 'refuses: donated-buffers'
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
