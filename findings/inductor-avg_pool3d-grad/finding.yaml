format: 1
title: '[inductor] wrong gradient for `avg_pool3d`'
target: inductor
kind: grad
severity: wrong-result
signature:
  target: inductor
  symptom: grad
  needs:
  - avg_pool3d
  - aten:avg_pool3d
  - 'culprit:lowerings: avg_pool3d_backward (grad)'
status: open
origin: fuzzer
where: inputs[0].grad
eager: '[0.5, 0.5, 0.5, 0.5] from index [0, 0, 0, 2] (8 of 24 differ)'
compiled: '[0.25, 0.25, 0.25, 0.25] from index [0, 0, 0, 2] (8 of 24 differ)'
evidence: 'Distance from float64: eager 0, target 0.5. Finite differences give 0.5 at [0, 0, 0, 2]: the target is wrong.'
culprit: 'lowerings: avg_pool3d_backward'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
