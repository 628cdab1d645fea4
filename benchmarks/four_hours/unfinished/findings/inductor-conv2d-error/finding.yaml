format: 2
title: '[inductor] with `freezing`, a float64 `conv2d` is packed for oneDNN and raises'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: itensor_view_from_dense expects floatPATH tensor inputDouble @ torch/_inductor/constant_folding.py:_deduce_value'
  needs:
  - caller:no_grad
  - conv2d
  - dtype:float64
  - set:inductor.freezing
  - aten:convolution
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor inputDouble'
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
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/interpreter.py", line 197, in run
    File "torch/_inductor/constant_folding.py", line 253, in run_node
    File "torch/_inductor/constant_folding.py", line 109, in _deduce_value
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 377, in call_function
    File "torch/_ops.py", line 1279, in __call__
  RuntimeError: itensor_view_from_dense expects float/bfloat16/half/int8/fp8 tensor inputDouble
