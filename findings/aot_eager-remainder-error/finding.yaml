format: 2
title: '[aot_eager] `%` on a symbolic int in a float expression raises AttributeError for `TensorReferenceAnalysis.python_mod`'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AttributeError: type object ''TensorReferenceAnalysis'' has no attribute ''python_mod'' @ torch/fx/passes/_tensorify_python_scalars.py:_sympy_interp'
  needs:
  - mul
  - remainder
  - set:dynamic
status: reported
upstream: https://github.com/pytorch/pytorch/pull/197734
origin: fuzzer
where: the call
eager: no error
compiled: 'AttributeError: type object ''TensorReferenceAnalysis'' has no attribute ''python_mod'''
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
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
    File "torch/fx/passes/_tensorify_python_scalars.py", line 222, in _sympy_interp
    File "torch/fx/passes/_tensorify_python_scalars.py", line 222, in <listcomp>
    File "torch/fx/passes/_tensorify_python_scalars.py", line 222, in _sympy_interp
    File "torch/fx/passes/_tensorify_python_scalars.py", line 222, in <listcomp>
    File "torch/fx/passes/_tensorify_python_scalars.py", line 220, in _sympy_interp
    File "torch/utils/_sympy/interp.py", line 162, in _run_sympy_handler
  AttributeError: type object 'TensorReferenceAnalysis' has no attribute 'python_mod'
