format: 2
title: '[aot_eager] RuntimeError "Output 0 of CompiledFunctionBackward is a view and its base or..." for `grad` and `no_grad` with an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Output NODE is a view and its base or another view of its base has been modified inplace. This view was created inside a'
  needs:
  - grad
  - no_grad
  - with:write
status: duplicate
duplicate_of: aot_eager-grad-error-2
origin: fuzzer
statements: 4
where: the backward
eager: no error
compiled: 'RuntimeError: Output 0 of CompiledFunctionBackward is a view and its base or another view of its base has been modified inplace. This view was created inside a custom Function (or because an input was returned as-is) and the autograd logic to handle view+inplace would override the custom backward associated with the custom Function, leading to incorrect gradients. This behavior is forbidden. You can fix this by cloning the output of the custom Function.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'raises otherwise: RuntimeError'
  aot_eager_decomp_partition, dynamic: 'raises otherwise: RuntimeError'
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
    File "torch/autograd/__init__.py", line 406, in backward
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
  RuntimeError: Output 0 of CompiledFunctionBackward is a view and its base or another view of its base has been modified inplace. This view was created inside a custom Function (or because an input was returned as-is) and the autograd logic to handle view+inplace would override the custom backward associated with the custom Function, leading to incorrect gradients. This behavior is forbidden. You can fix this by cloning the output of the custom Function.
