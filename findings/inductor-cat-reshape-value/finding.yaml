format: 2
title: '[inductor] wrong result for `cat`, `reshape` and `split` with `move_view_after_cat_aten_pass` set and `normalization_aten_pass` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - cat
  - reshape
  - set:inductor.post_grad_fusion_options
  - set:inductor.post_grad_fusion_options.move_view_after_cat_aten_pass
  - set:inductor.post_grad_fusion_options.normalization_aten_pass
  - split
  - with:several-views
  - with:view
  - aten:cat
  - aten:split_with_sizes
  - 'culprit:rewrite: normalize_cat_default_aten (value)'
status: open
origin: fuzzer
statements: 4
where: out
eager: '[5, 6, 9, 10] from index [0, 2] (12 of 16 differ)'
compiled: '[3, 4, 5, 6] from index [0, 2] (12 of 16 differ)'
evidence: 'Distance from float64: eager 0, target 6.'
culprit: 'rewrite: normalize_cat_default_aten'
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
