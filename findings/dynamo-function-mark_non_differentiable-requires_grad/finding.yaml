format: 2
title: '[dynamo] `ctx.mark_non_differentiable` is lost when a `Function` falls back to eager and its forward is compiled alone'
target: dynamo
kind: requires_grad
severity: metadata
signature:
  target: dynamo
  symptom: 'requires_grad: False becomes True'
  needs:
  - Function
  - mark_non_differentiable
  - retain_grad
status: open
origin: fuzzer
statements: 2
where: out.requires_grad
eager: 'False'
compiled: 'True'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
