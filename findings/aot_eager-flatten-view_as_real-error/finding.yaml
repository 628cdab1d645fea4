format: 2
title: '[aot_eager] a mutated, returned view of `view_as_real` is rebuilt out of bounds under `dynamic=True`'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: setStorage: sizes [..], strides [..], storage offset N, and itemsize N requiring a storage size of N are out of bounds f @ torch/_functorch/_aot_autograd/functional_utils.py:gen_alias_from_base'
  needs:
  - dtype:complex
  - flatten
  - set:dynamic
  - view_as_real
  - with:view
  - with:write
  - aten:view_as_real
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: setStorage: sizes [4], strides [1], storage offset 0, and itemsize 8 requiring a storage size of 32 are out of bounds for storage of size 16'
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
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_functorch/aot_autograd.py", line 1288, in forward
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1206, in runtime_wrapper
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(runtime_wrapper_orchestration)", line 20, in _runtime_wrapper
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(output_alias_wrapper)", line 3, in _alias_fn
    File "torch/_functorch/_aot_autograd/functional_utils.py", line 369, in gen_alias_from_base
  RuntimeError: setStorage: sizes [4], strides [1], storage offset 0, and itemsize 8 requiring a storage size of 32 are out of bounds for storage of size 16
