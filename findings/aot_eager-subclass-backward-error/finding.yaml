format: 2
title: '[aot_eager] a backward that leaves a tensor subclass output unused is refused, with the advice to detach it'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: During the backward, we encountered a tensor subclass where we guessed its @ torch/_functorch/_aot_autograd/runtime_wrappers.py:process_runtime_tangent'
  needs:
  - input:subclass
status: wontfix
upstream: https://github.com/pytorch/pytorch/issues/173123
note: 'Intended: an unused output of a tensor subclass gets a plain tangent, and the error says so and tells the user to `detach()` that output.'
origin: fuzzer
statements: 1
where: the caller
eager: no error
compiled: 'RuntimeError: During the backward, we encountered a tensor subclass where we guessed its'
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
    File "torch/autograd/function.py", line 333, in apply_boxed
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3473, in backward
    File "torch/_functorch/_aot_autograd/subclass_codegen.py:codegen(compiled_function_backward)", line 11, in _compiled_backward
    File "torch/_functorch/_aot_autograd/subclass_codegen.py:codegen(backward_prologue)", line 30, in _backward_prologue
    File "torch/_functorch/_aot_autograd/subclass_codegen.py:codegen(backward_prologue)", line 31, in <genexpr>
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3698, in process_runtime_tangent
  RuntimeError: During the backward, we encountered a tensor subclass where we guessed its
