format: 2
title: '[aot_eager] overlapping, mutated inputs under `dynamic=True` raise "Cannot call numel() on tensor with symbolic sizes/strides"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Cannot call numel[..] on tensor with symbolic sizes/strides @ torch/_functorch/_aot_autograd/input_output_analysis.py:compute_overlapping_inputs'
  needs:
  - input:aliased
  - input:view
  - set:dynamic
  - with:several-views
  - with:write
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: Cannot call numel() on tensor with symbolic sizes/strides'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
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
    File "torch/_functorch/aot_autograd.py", line 1252, in aot_module_simplified
    File "torch/_functorch/_aot_autograd/graph_compile.py", line 226, in aot_stage1_graph_capture
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 4000, in pre_compile
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1907, in pre_compile
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 2303, in merge_view_inputs
    File "torch/_functorch/_aot_autograd/input_output_analysis.py", line 387, in compute_overlapping_inputs
  RuntimeError: Cannot call numel() on tensor with symbolic sizes/strides
