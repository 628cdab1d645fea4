format: 2
title: '[inductor] `split_cat_to_slices_pass` raises AttributeError when a `cat` repeats a `split` piece'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AttributeError: ''NoneType'' object has no attribute ''users'' @ torch/_inductor/fx_passes/split_cat.py:remove_split_unbind_children'
  needs:
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - set:inductor.pre_grad_fusion_options.split_cat_to_slices_pass
  - split
  - with:several-views
  - aten:cat
  - aten:split
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AttributeError: ''NoneType'' object has no attribute ''users'''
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/compile_fx.py", line 525, in _recursive_pre_grad_passes
    File "torch/_inductor/fx_passes/pre_grad.py", line 337, in pre_grad_passes
    File "torch/_inductor/pattern_matcher.py", line 2431, in apply
    File "torch/_inductor/pattern_matcher.py", line 1176, in apply
    File "torch/_inductor/fx_passes/split_cat.py", line 2403, in split_cat_to_slices
    File "torch/_inductor/fx_passes/split_cat.py", line 2323, in remove_split_unbind_children
  AttributeError: 'NoneType' object has no attribute 'users'
