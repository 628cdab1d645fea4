format: 2
title: '[aot_eager] wrong gradient with an in-place write'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - with:write
status: reported
upstream: https://github.com/pytorch/pytorch/pull/197039
origin: fuzzer
statements: 2
where: inputs[1].grad
eager: '[0.841471, 1.818595]'
compiled: '[0.9092974, 0.28224]'
evidence: 'Distance from float64: eager 4.03e-08, target 1.54. Finite differences give 0.841471 at [0]: the target is wrong.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'raises: RuntimeError'
  aot_eager_decomp_partition, dynamic: 'raises: RuntimeError'
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
