format: 2
title: '[inductor] RuntimeError "itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor..." for `linear` and `to` with `no_grad` around the call, integer tensors, `dynamic` set and `inductor.freezing` set'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: itensor_view_from_dense expects floatPATH tensor inputInt @ torch/_inductor/constant_folding.py:_deduce_value'
  needs:
  - caller:no_grad
  - dtype:integer
  - linear
  - mul
  - set:dynamic
  - set:inductor.freezing
  - to
  - with:no-op
  - aten:mm
  - aten:mul
status: duplicate
duplicate_of: inductor-linear-error-3
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor inputInt'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/interpreter.py", line 197, in run
    File "torch/_inductor/constant_folding.py", line 253, in run_node
    File "torch/_inductor/constant_folding.py", line 109, in _deduce_value
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 377, in call_function
    File "torch/_ops.py", line 1279, in __call__
  RuntimeError: itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor inputInt
