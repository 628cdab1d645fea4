format: 2
title: '[aot_eager] an input that feeds only an unused output gets a `.grad` of zeros instead of None'
target: aot_eager
kind: grad
severity: metadata
signature:
  target: aot_eager
  symptom: 'grad: None becomes zeros'
  needs:
  - caller:other
status: reported
upstream: https://github.com/pytorch/pytorch/issues/131794
origin: report
where: inputs[1].grad
eager: None
compiled: '[0, 0]'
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
