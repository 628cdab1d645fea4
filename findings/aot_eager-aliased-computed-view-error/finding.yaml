format: 1
title: '[aot_eager] AssertionError "aot_autograd() does not yet handle non-differentiable view input..." with aliased inputs, a non-leaf input and an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: aot_autograd[..] does not yet handle non-differentiable view input mutations. input N [..] and input N [..] share storag @ torch/_functorch/_aot_autograd/runtime_wrappers.py:merge_view_inputs'
  needs:
  - input:aliased
  - input:computed
  - input:view
  - with:write
status: duplicate
duplicate_of: aot_eager-aliased-view-write-error
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'AssertionError: aot_autograd() does not yet handle non-differentiable view input mutations. input 0 (x) and input 1 (y) share storage but are not differentiable views of each other.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/backends/common.py", line 156, in __call__
    File "torch/_functorch/aot_autograd.py", line 1252, in aot_module_simplified
    File "torch/_functorch/_aot_autograd/graph_compile.py", line 226, in aot_stage1_graph_capture
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 4000, in pre_compile
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1907, in pre_compile
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 2329, in merge_view_inputs
  AssertionError: aot_autograd() does not yet handle non-differentiable view input mutations. input 0 (x) and input 1 (y) share storage but are not differentiable views of each other.
