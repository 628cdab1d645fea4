format: 2
title: '[aot_eager] a write to inputs that alias through `detach()` is refused as not yet handled'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: aot_autograd[..] does not yet handle non-differentiable view input mutations. Aliased inputs share storage but have mixe @ torch/_functorch/_aot_autograd/runtime_wrappers.py:merge_view_inputs'
  needs:
  - input:aliased
  - input:view
  - with:write
status: wontfix
note: 'Intended: `merge_view_inputs` says explicitly that it does not yet handle a write to inputs that share storage without being views of one base.'
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: aot_autograd() does not yet handle non-differentiable view input mutations. Aliased inputs share storage but have mixed autograd ._base states: [''input 0 (x)''] have ._base set, while [''input 1 (y)''] have ._base=None (and are not the synthetic base).'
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
    File "torch/_dynamo/backends/common.py", line 123, in __call__
    File "torch/_functorch/aot_autograd.py", line 1237, in aot_module_simplified
    File "torch/_functorch/_aot_autograd/graph_compile.py", line 215, in aot_stage1_graph_capture
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3817, in pre_compile
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1826, in pre_compile
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 2324, in merge_view_inputs
  AssertionError: aot_autograd() does not yet handle non-differentiable view input mutations. Aliased inputs share storage but have mixed autograd ._base states: ['input 0 (x)'] have ._base set, while ['input 1 (y)'] have ._base=None (and are not the synthetic base).
