format: 1
title: '[inductor] wrong result for `relu` with `batch_relu` set and an in-place write'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - relu
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.batch_relu
  - with:write
  - aten:relu
status: open
origin: fuzzer
statements: 2
where: out[1]
eager: '[2, 3]'
compiled: '[1, 2]'
evidence: 'Distance from float64: eager 0, target 1.'
culprit: 'pre_grad_passes: group_batch_fusion_passes'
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
  2.13.0: reproduces
  2.16.0: reproduces
