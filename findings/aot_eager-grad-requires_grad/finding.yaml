format: 2
title: '[aot_eager] a gradient taken with `create_graph=True` requires grad even where it is a constant in eager'
target: aot_eager
kind: requires_grad
severity: metadata
signature:
  target: aot_eager
  symptom: 'requires_grad: False becomes True'
  needs:
  - grad
status: wontfix
note: 'Intended: `_double_backward` makes every gradient taken with `create_graph=True` require grad, so that a double backward raises.'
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
