format: 2
title: '[aot_eager] `while_loop` with a tensor that is both carried and captured raises "cond_fn might be aliasing the input or the output"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: cond_fn might be aliasing the input or the output! @ torch/_higher_order_ops/utils.py:_check_alias_and_mutation'
  needs:
  - add
  - lt
  - mul
  - sub
  - while_loop
  - aten:mul
status: reported
upstream: https://github.com/pytorch/pytorch/issues/191582
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'RuntimeError: cond_fn might be aliasing the input or the output!'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_higher_order_ops/while_loop.py", line 64, in __call__
    File "torch/_ops.py", line 543, in __call__
    File "torch/_ops.py", line 426, in dispatch
    File "torch/_ops.py", line 193, in functionalize_dispatch_mode_fn
    File "torch/_higher_order_ops/while_loop.py", line 653, in while_loop_func
    File "torch/_higher_order_ops/utils.py", line 499, in _check_alias_and_mutation
  RuntimeError: cond_fn might be aliasing the input or the output!
