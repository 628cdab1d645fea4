format: 2
title: '[aot_eager] a gradient taken with `create_graph=True` silently does not require grad'
target: aot_eager
kind: requires_grad
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'requires_grad: True becomes False'
  needs:
  - grad
  - with:view
  - aten:mul
  - aten:ones_like
  - aten:slice_backward
status: reported
upstream: https://github.com/pytorch/pytorch/issues/181581
origin: report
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
reliability: always
device: cpu
results:
  1.8.1: cannot-run
  2.1.2: fixed
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: fixed
  2.16.0: fixed
