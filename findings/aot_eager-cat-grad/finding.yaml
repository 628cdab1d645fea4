format: 2
title: '[aot_eager] wrong gradient for `cat` with `hessian` around the call'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - caller:hessian
  - cat
  - aten:cat
  - culprit:double backward (not refused)
status: duplicate
duplicate_of: aot_eager-hessian-zero
origin: fuzzer
where: out
eager: '[[-0.841471, -0], [-0, -0.9092974]]'
compiled: '[[0, 0], [0, 0]]'
evidence: 'Distance from float64: eager 2.8e-08, target 0.909.'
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
