format: 2
title: '[inductor] with `freezing`, an integer `linear` is packed for MKL and raises'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: reorder_linear_weight: weight''s dtype should be DTYPE @ torch/_inductor/constant_folding.py:_deduce_value'
  needs:
  - caller:no_grad
  - dtype:integer
  - linear
  - set:inductor.freezing
  - aten:mm
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: reorder_linear_weight: weight''s dtype should be float'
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
  RuntimeError: reorder_linear_weight: weight's dtype should be float
