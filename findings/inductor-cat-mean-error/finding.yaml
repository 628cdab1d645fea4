format: 2
title: '[inductor] `select_cat_aten_pass` raises IndexError when the selected tensor has another user'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: IndexError: tuple index out of range @ torch/_inductor/fx_passes/split_cat.py:<genexpr>'
  needs:
  - cat
  - mean
  - select
  - set:inductor.post_grad_fusion_options
  - set:inductor.post_grad_fusion_options.select_cat_aten_pass
  - with:view
  - aten:cat
  - aten:mean
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'IndexError: tuple index out of range'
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
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/fx_passes/post_grad.py", line 224, in post_grad_passes
    File "torch/fx/passes/graph_transform_observer.py", line 103, in apply_graph_pass
    File "torch/_inductor/pattern_matcher.py", line 2431, in apply
    File "torch/_inductor/pattern_matcher.py", line 1176, in apply
    File "torch/_inductor/fx_passes/split_cat.py", line 1903, in merge_select_cat_aten
    File "torch/_inductor/fx_passes/split_cat.py", line 1904, in <genexpr>
  IndexError: tuple index out of range
