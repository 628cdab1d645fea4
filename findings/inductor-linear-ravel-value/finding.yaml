format: 2
title: '[inductor] `batch_linear_lhs` makes a result non-contiguous, so a write through its `ravel` is lost'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - linear
  - ravel
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.batch_linear_lhs
  - with:write
  - aten:addmm
status: reported
upstream: https://github.com/pytorch/pytorch/issues/193490
origin: fuzzer
statements: 3
where: out[1]
eager: '[[7, 14], [13, 28]]'
compiled: '[[6, 13], [12, 27]]'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
