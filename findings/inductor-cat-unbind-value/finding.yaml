format: 2
title: '[inductor] wrong result for `cat` and `unbind` with `unbind_cat_to_view_pass` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.unbind_cat_to_view_pass
  - unbind
  - with:several-views
  - aten:cat
  - aten:unbind
  - 'culprit:rewrite: unbind_cat_to_view (value)'
status: open
origin: fuzzer
statements: 1
where: out
eager: '[1, 3, 2, 4]'
compiled: '[1, 2, 3, 4]'
evidence: 'Distance from float64: eager 0, target 1.'
culprit: 'rewrite: unbind_cat_to_view'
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
