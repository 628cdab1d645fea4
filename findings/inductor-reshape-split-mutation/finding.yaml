format: 1
title: '[inductor] wrong input mutation for `reshape`, `split` and `stack` with `move_reshape_out_of_split_stack_pass` set, `normalization_pass` set and an in-place write'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - reshape
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.move_reshape_out_of_split_stack_pass
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - split
  - stack
  - with:several-views
  - with:view
  - with:write
  - aten:split_with_sizes
  - aten:stack
  - 'culprit:rewrite: move_reshape_out_of_split_stack (mutation)'
status: open
origin: fuzzer
statements: 3
where: inputs[0]
eager: '[[1, 2], [3, 4], [5, 6], [7, 8]]'
compiled: '[[1, 2], [3, 4], [5, 6], [14, 16]]'
evidence: 'Distance from float64: eager 0, target 8.'
culprit: 'rewrite: move_reshape_out_of_split_stack'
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
