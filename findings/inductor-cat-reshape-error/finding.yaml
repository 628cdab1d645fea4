format: 2
title: '[inductor] `move_view_after_cat_aten_pass` raises AssertionError in `_get_dim` without `normalization_aten_pass`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: Can''t extract `dim` from aten.cat.default ([view, NAME, NAME, NAME],) {} @ torch/_inductor/fx_passes/split_cat.py:_get_dim'
  needs:
  - cat
  - reshape
  - set:inductor.post_grad_fusion_options
  - set:inductor.post_grad_fusion_options.move_view_after_cat_aten_pass
  - split
  - with:several-views
  - with:view
  - aten:cat
  - aten:split_with_sizes
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: Can''t extract `dim` from aten.cat.default ([view, arg1_1, arg2_1, arg3_1],) {}'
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
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/fx_passes/post_grad.py", line 224, in post_grad_passes
    File "torch/fx/passes/graph_transform_observer.py", line 103, in apply_graph_pass
    File "torch/_inductor/pattern_matcher.py", line 2431, in apply
    File "torch/_inductor/pattern_matcher.py", line 1176, in apply
    File "torch/_inductor/fx_passes/split_cat.py", line 2939, in move_view_after_cat
    File "torch/_inductor/fx_passes/split_cat.py", line 139, in _get_dim
  AssertionError: Can't extract `dim` from aten.cat.default ([view, arg1_1, arg2_1, arg3_1],) {}
