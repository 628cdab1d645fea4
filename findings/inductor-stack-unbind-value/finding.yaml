format: 1
title: '[inductor] wrong result for `stack` and `unbind` with `normalization_pass` set and `unbind_stack_to_slices_pass` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - set:inductor.pre_grad_fusion_options.unbind_stack_to_slices_pass
  - stack
  - unbind
  - with:several-views
  - aten:stack
  - aten:unbind
  - 'culprit:rewrite: unbind_stack_to_slices (value)'
status: open
origin: fuzzer
statements: 1
where: out
eager: '[[[1, 2], [5, 6]], [[3, 4], [7, 8]]]'
compiled: '[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]'
evidence: 'Distance from float64: eager 0, target 2.'
culprit: 'rewrite: unbind_stack_to_slices'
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
