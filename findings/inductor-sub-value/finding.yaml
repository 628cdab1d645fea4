format: 2
title: '[inductor] `batch_aten_sub` drops `alpha`'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - set:inductor.post_grad_fusion_options
  - set:inductor.post_grad_fusion_options.batch_aten_sub
  - sub
  - aten:sub
status: open
origin: fuzzer
where: out[0]
eager: '[-1, -2]'
compiled: '[0, 0]'
evidence: 'Distance from float64: eager 0, target 2.'
culprit: 'post_grad_passes: post_grad_custom_pre_pass'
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
  2.16.0: fixed
