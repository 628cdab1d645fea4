format: 2
title: '[aot_eager] `create_graph=True` with a cotangent that requires grad and has other strides raises "a leaf Variable that requires grad"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: a leaf Variable that requires grad is being used in an in-place operation. @ torch/_functorch/_aot_autograd/runtime_wrappers.py:coerce_to_expected_memory_format'
  needs:
  - item
  - split_with_sizes
  - with:several-views
  - aten:local_scalar_dense
  - aten:split_with_sizes
status: open
origin: fuzzer
statements: 2
where: the second backward (round 3)
eager: no error
compiled: 'RuntimeError: a leaf Variable that requires grad is being used in an in-place operation.'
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
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/autograd/function.py", line 460, in apply_boxed
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3655, in backward
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(compiled_function_backward)", line 7, in _compiled_backward
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(backward_prologue)", line 18, in _backward_prologue
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3898, in process_runtime_tangent
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 2572, in coerce_to_expected_memory_format
  RuntimeError: a leaf Variable that requires grad is being used in an in-place operation.
