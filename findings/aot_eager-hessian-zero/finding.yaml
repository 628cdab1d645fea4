format: 2
title: '[aot_eager] `torch.autograd.functional.hessian` of a compiled function is silently all zeros'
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
status: open
origin: fuzzer
where: out
eager: '[[-0.2709939, 0.2638073], [0.2638073, 0.7290633]]'
compiled: '[[0, 0], [0, 0]]'
evidence: 'Distance from float64: eager 2.72e-08, target 0.729.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: 'refuses: donated-buffers'
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: 'refuses: donated-buffers'
  inductor: differs
  inductor, dynamic: 'refuses: donated-buffers'
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
