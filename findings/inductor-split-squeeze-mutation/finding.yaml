format: 2
title: '[inductor] wrong input mutation for `split`, `squeeze` and `stack` with a write by the caller, `normalization_pass` set, `split_cat_pass` set and `unbind_stack_pass` set'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - caller:write
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - set:inductor.pre_grad_fusion_options.split_cat_pass
  - set:inductor.pre_grad_fusion_options.unbind_stack_pass
  - split
  - squeeze
  - stack
  - with:several-views
  - with:view
  - aten:split_with_sizes
  - aten:stack
  - 'culprit:rewrite: merge_unbind_stack (mutation)'
status: open
origin: fuzzer
statements: 3
where: inputs[0]
eager: '[[1, 2, 3], [4, 5, 6]]'
compiled: '[[2, 3, 4], [5, 6, 7]]'
evidence: 'Distance from float64: eager 0, target 1.'
culprit: 'rewrite: merge_unbind_stack'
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
