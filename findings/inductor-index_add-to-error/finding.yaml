format: 2
title: '[inductor] `a.index_add(dim, index, a)` of a bool tensor is made in-place and raises for overlapping memory'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: unsupported operation: some elements of the input tensor and the written-to tensor refer to a single memory location. Pl'
  needs:
  - dtype:bool
  - dtype:integer
  - index_add
  - to
  - with:no-op
  - aten:index_add
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: unsupported operation: some elements of the input tensor and the written-to tensor refer to a single memory location. Please clone() the tensor before performing the operation.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "generated code", line 80, in call
    File "torch/_ops.py", line 1279, in __call__
    File "torch/_compile.py", line 54, in inner
    File "torch/_dynamo/eval_frame.py", line 1446, in _fn
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 432, in __torch_dispatch__
    File "torch/_ops.py", line 875, in __call__
  RuntimeError: unsupported operation: some elements of the input tensor and the written-to tensor refer to a single memory location. Please clone() the tensor before performing the operation.
