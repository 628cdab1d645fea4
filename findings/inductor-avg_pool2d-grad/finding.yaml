format: 1
title: '[inductor] wrong gradient for `avg_pool2d`'
target: inductor
kind: grad
severity: wrong-result
signature:
  target: inductor
  symptom: grad
  needs:
  - avg_pool2d
  - aten:avg_pool2d
  - 'culprit:lowerings: avg_pool2d_backward (grad)'
aliases:
- target: inductor
  symptom: grad
  needs:
  - lp_pool2d
  - aten:abs
  - aten:avg_pool2d
  - aten:mul
  - aten:pow
  - aten:relu
  - aten:sign
  - 'culprit:lowerings: avg_pool2d_backward (grad)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198119
origin: fuzzer
where: inputs[0].grad
eager: '[[[0.5], [0.5]]]'
compiled: '[[[0.25], [0.25]]]'
evidence: 'Distance from float64: eager 0, target 0.25. Finite differences give 0.5 at [0, 0, 0]: the target is wrong.'
culprit: 'lowerings: avg_pool2d_backward'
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
