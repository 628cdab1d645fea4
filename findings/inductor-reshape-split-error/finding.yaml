format: 2
title: '[inductor] `move_reshape_out_of_split_stack_pass` raises when a `stack` mixes reshaped and plain `split` pieces'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: shape ''[..]'' is invalid for input of size N @ torch/_inductor/fx_passes/split_cat.py:move_reshape_out_of_split_stack'
  needs:
  - reshape
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.move_reshape_out_of_split_stack_pass
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - split
  - stack
  - with:several-views
  - with:view
  - aten:split
  - aten:stack
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: shape ''[]'' is invalid for input of size 8'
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
    File "torch/_inductor/compile_fx.py", line 2655, in run_pre_grad_passes
    File "torch/_inductor/compile_fx.py", line 525, in _recursive_pre_grad_passes
    File "torch/_inductor/fx_passes/pre_grad.py", line 337, in pre_grad_passes
    File "torch/_inductor/pattern_matcher.py", line 2431, in apply
    File "torch/_inductor/pattern_matcher.py", line 1176, in apply
    File "torch/_inductor/fx_passes/split_cat.py", line 2847, in move_reshape_out_of_split_stack
  RuntimeError: shape '[]' is invalid for input of size 8
