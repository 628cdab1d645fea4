format: 2
title: '[export] with `strict=True`, `Tensor.__rdiv__` raises AttributeError "module ''operator'' has no attribute ''div''"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: AttributeError: module ''operator'' has no attribute ''div'' @ torch/fx/proxy.py:impl'
  needs:
  - __rdiv_
  - set:export.strict
  - aten:mul
  - aten:reciprocal
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'AttributeError: module ''operator'' has no attribute ''div'''
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/interpreter.py", line 654, in transform
    File "torch/fx/interpreter.py", line 197, in run
    File "torch/_dynamo/functional_export.py", line 409, in run_node
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 402, in call_method
    File "torch/fx/proxy.py", line 930, in impl
  AttributeError: module 'operator' has no attribute 'div'
