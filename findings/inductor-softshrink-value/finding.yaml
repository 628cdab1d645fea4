format: 2
title: '[inductor] `softshrink` of NaN returns 0'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - input:non-finite
  - softshrink
  - aten:softshrink
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (value)'
status: open
origin: fuzzer
where: out
eager: '[-0, nan]'
compiled: '[0, 0]'
evidence: 'Distance from float64: eager 0, target inf.'
culprit: 'joint_graph_passes: constant_fold_uniform_value'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
