format: 2
title: '[inductor] aliasing changes from ''separate'' to ''shares memory'' for `cat` and `split` with `merge_getitem_cat_pass` set and `normalization_pass` set'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.merge_getitem_cat_pass
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - split
  - with:several-views
  - aten:cat
  - aten:split_with_sizes
  - 'culprit:rewrite: merge_getitem_cat (alias)'
status: duplicate
duplicate_of: inductor-cat-split-alias
origin: fuzzer
statements: 1
where: out against inputs[0]
eager: separate
compiled: shares memory
culprit: 'rewrite: merge_getitem_cat'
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
  2.16.0: reproduces
