format: 2
title: '[aot_eager_decomp_partition] `scan` under autograd is refused as aliasing when its carry is the result of `tanh`'
target: aot_eager_decomp_partition
kind: exception
severity: error
signature:
  target: aot_eager_decomp_partition
  symptom: 'exception: RuntimeError: scan might be aliasing the input or the output! @ torch/_higher_order_ops/utils.py:_check_alias_and_mutation'
  needs:
  - mul
  - scan
  - tanh
  - aten:select_copy
  - aten:zeros_like
status: reported
upstream: https://github.com/pytorch/pytorch/issues/195977
origin: fuzzer
statements: 5
where: the call
eager: no error
compiled: 'RuntimeError: scan might be aliasing the input or the output!'
ladder:
  dynamo: not run
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_higher_order_ops/scan.py", line 252, in __call__
    File "torch/_ops.py", line 543, in __call__
    File "torch/_ops.py", line 426, in dispatch
    File "torch/_ops.py", line 193, in functionalize_dispatch_mode_fn
    File "torch/_higher_order_ops/scan.py", line 993, in scan_functionalize
    File "torch/_higher_order_ops/utils.py", line 499, in _check_alias_and_mutation
  RuntimeError: scan might be aliasing the input or the output!
