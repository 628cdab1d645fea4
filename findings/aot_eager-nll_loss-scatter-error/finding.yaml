format: 2
title: '[aot_eager] RuntimeError "grad_input must be contiguous" for `nll_loss` and `scatter` with integer tensors, a non-leaf input and an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: grad_input must be contiguous'
  needs:
  - dtype:integer
  - input:computed
  - nll_loss
  - scatter
  - with:view
  - with:write
  - aten:nll_loss2d_forward
  - aten:scatter
status: duplicate
duplicate_of: aot_eager-slice_scatter-stride
origin: fuzzer
statements: 1
where: the backward
eager: no error
compiled: 'RuntimeError: grad_input must be contiguous'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'raises otherwise: RuntimeError'
  aot_eager_decomp_partition, dynamic: agrees
  inductor: 'raises otherwise: RuntimeError'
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
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(compiled_function_backward)", line 10, in impl_fn
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3736, in _backward_impl
    File "torch/_functorch/_aot_autograd/utils.py", line 151, in call_func_at_runtime_with_args
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_dynamo/backends/debugging.py", line 347, in run
    File "torch/_ops.py", line 999, in __call__
  RuntimeError: grad_input must be contiguous
