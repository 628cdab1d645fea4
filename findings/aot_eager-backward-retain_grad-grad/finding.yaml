format: 1
title: '[aot_eager] wrong gradient for `backward` and `retain_grad`'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - backward
  - retain_grad
  - aten:new_empty_strided
  - aten:ones_like
status: reported
upstream: https://github.com/pytorch/pytorch/issues/91468
origin: fuzzer
statements: 4
where: out.grad
eager: '[1, 1]'
compiled: None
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
