format: 2
title: '[inductor] `split_cat_aten_pass` passes `dim=None` to `slice` without `normalization_aten_pass`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: aten::slice[..] Expected a value of type ''int'' for argument ''dim'' but instead found type ''NoneType''. @ torch/_inductor/fx_utils.py:incremental_update'
  needs:
  - cat
  - set:inductor.post_grad_fusion_options
  - set:inductor.post_grad_fusion_options.split_cat_aten_pass
  - split
  - with:several-views
  - aten:cat
  - aten:split_with_sizes
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: aten::slice() Expected a value of type ''int'' for argument ''dim'' but instead found type ''NoneType''.'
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
    File "torch/_inductor/compile_fx.py", line 1847, in fx_codegen_and_compile
    File "torch/_inductor/compile_fx.py", line 1380, in codegen_and_compile
    File "torch/_inductor/compile_fx.py", line 582, in _recursive_post_grad_passes
    File "torch/_inductor/fx_passes/post_grad.py", line 275, in post_grad_passes
    File "torch/_inductor/fx_utils.py", line 620, in incremental_update
    File "torch/_ops.py", line 875, in __call__
  RuntimeError: aten::slice() Expected a value of type 'int' for argument 'dim' but instead found type 'NoneType'.
