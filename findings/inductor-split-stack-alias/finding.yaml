format: 1
title: '[inductor] wrong result for `split` and `stack` with `split_stack_to_cats_pass` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.split_stack_to_cats_pass
  - split
  - stack
  - with:several-views
  - aten:split_with_sizes
  - aten:stack
  - 'culprit:rewrite: split_stack_to_cats (value)'
aliases:
- target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - set:inductor.pre_grad_fusion_options.split_stack_to_cats_pass
  - split
  - stack
  - with:several-views
  - aten:split
  - aten:stack
  - 'culprit:rewrite: split_stack_to_cats (alias)'
status: open
origin: fuzzer
statements: 1
where: out
eager: '[[[13], [14]], [[15], [16]]]'
compiled: '[[[13], [15]], [[14], [16]]]'
evidence: 'Distance from float64: eager 0, target 1.'
culprit: 'rewrite: split_stack_to_cats'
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
