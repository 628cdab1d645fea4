format: 1
title: '[inductor] wrong shape for `cat` and `split` with `normalization_pass` set and `split_cat_to_slices_pass` set'
target: inductor
kind: shape
severity: wrong-result
signature:
  target: inductor
  symptom: shape
  needs:
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - set:inductor.pre_grad_fusion_options.split_cat_to_slices_pass
  - split
  - with:several-views
  - aten:cat
  - aten:split
  - 'culprit:rewrite: split_cat_to_slices (shape)'
status: open
origin: fuzzer
statements: 1
where: out
eager: (4, 2)
compiled: (2, 4)
culprit: 'rewrite: split_cat_to_slices'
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
  2.13.0: reproduces
  2.16.0: reproduces
