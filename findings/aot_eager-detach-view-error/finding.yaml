format: 2
title: '[aot_eager] a write through `detach()` to an input that is a view of a leaf raises "a view of a leaf Variable that requires grad"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: a view of a leaf Variable that requires grad is being used in an in-place operation.'
  needs:
  - detach
  - input:view
  - with:write
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: a view of a leaf Variable that requires grad is being used in an in-place operation.'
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
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_functorch/aot_autograd.py", line 1288, in forward
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1206, in runtime_wrapper
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(runtime_wrapper_orchestration)", line 24, in _runtime_wrapper
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(mutation_epilogue)", line 2, in _apply_mutations
  RuntimeError: a view of a leaf Variable that requires grad is being used in an in-place operation.
