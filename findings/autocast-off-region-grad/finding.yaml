format: 1
title: '[aot_eager] the backward of a region that switches autocast off runs under the autocast of the caller'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: 'grad: the backward runs under the forward''s autocast'
  needs:
  - autocast
  - caller:autocast
  - dtype:half
  - matmul
  - aten:mm
status: reported
upstream: https://github.com/pytorch/pytorch/issues/179804
origin: report
statements: 1
where: inputs[0].grad
eager: '[1.808, -0.496]'
compiled: '[1.8125, -0.4921875]'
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
