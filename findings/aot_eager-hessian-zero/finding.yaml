format: 1
title: '[aot_eager] wrong gradient for `norm` with `hessian` around the call'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - caller:hessian
  - norm
  - aten:linalg_vector_norm
  - culprit:double backward (not refused)
status: reported
upstream: https://github.com/pytorch/pytorch/issues/187284
origin: fuzzer
where: out
eager: '[[0.1920116, -0.1280077], [-0.1280077, 0.08533847]]'
compiled: '[[0, 0], [0, 0]]'
evidence: 'Distance from float64: eager 1.84e-08, target 0.192.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: agrees
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
