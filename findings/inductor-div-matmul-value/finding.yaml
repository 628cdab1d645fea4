format: 2
title: '[inductor] attention fusion ignores the pattern''s constants, so it fuses a `softmax` over another dimension'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - div
  - matmul
  - softmax
  - transpose
  - with:view
  - aten:bmm
  - aten:div
  - aten:softmax
status: reported
upstream: https://github.com/pytorch/pytorch/issues/196468
origin: fuzzer
where: out
eager: '[9.274765e-16, 1.391215e-15, 1.321171e-36, 1.981757e-36] from index [0, 0, 0, 0] (16 of 16 differ)'
compiled: '[2.999753, 3.999753, 3, 4] from index [0, 0, 0, 0] (16 of 16 differ)'
evidence: 'Distance from float64: eager 7.11e-15, target 14.'
culprit: 'joint_graph_passes: pass_pattern_0'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
