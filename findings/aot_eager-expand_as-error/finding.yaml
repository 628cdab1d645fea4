format: 2
title: '[aot_eager] NotImplementedError "Subtraction, the `-` operator, with two bool tensors is not supported" for `expand_as` with bool tensors, `dynamic` set and an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: NotImplementedError: Subtraction, the `-` operator, with two DTYPE tensors is not supported. Use the `^` or `logical_xor[..]` operator instea'
  needs:
  - dtype:bool
  - expand_as
  - mul
  - set:dynamic
  - with:view
  - with:write
  - aten:mul
status: duplicate
duplicate_of: aot_eager-expand-value
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'NotImplementedError: Subtraction, the `-` operator, with two bool tensors is not supported. Use the `^` or `logical_xor()` operator instead.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: 'raises otherwise: CppCompileError'
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/nn/modules/module.py", line 1799, in _call_impl
    File "torch/_ops.py", line 999, in __call__
    File "torch/_compile.py", line 54, in inner
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 495, in __torch_dispatch__
    File "torch/_ops.py", line 999, in __call__
  NotImplementedError: Subtraction, the `-` operator, with two bool tensors is not supported. Use the `^` or `logical_xor()` operator instead.
