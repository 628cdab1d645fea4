format: 2
title: '[aot_eager] `cond` fails to compile when its branches'' gradients differ in strides, even with contiguous outputs'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: The sorted order of strides of the two branches'' output doesn''t match.this indicates the contiguousness of the two branc @ torch/_higher_order_ops/cond.py:_bound_stride'
  needs:
  - cond
  - mul
  - set:dynamic
  - sub
  - t
  - with:view
status: open
origin: fuzzer
statements: 7
where: the call
eager: no error
compiled: 'RuntimeError: The sorted order of strides of the two branches'' output doesn''t match.this indicates the contiguousness of the two branches are different. True branch has stride (1, s17) but false branch has stride (s17, 1).Consider using contiguous() to make the two branches have the same contiguousness.'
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
    File "torch/_higher_order_ops/cond.py", line 54, in __call__
    File "torch/_ops.py", line 543, in __call__
    File "torch/_ops.py", line 426, in dispatch
    File "torch/_higher_order_ops/cond.py", line 429, in cond_fake_tensor_mode
    File "torch/_higher_order_ops/cond.py", line 700, in _merge_output
    File "torch/_higher_order_ops/cond.py", line 636, in _bound_stride
  RuntimeError: The sorted order of strides of the two branches' output doesn't match.this indicates the contiguousness of the two branches are different. True branch has stride (1, s17) but false branch has stride (s17, 1).Consider using contiguous() to make the two branches have the same contiguousness.
