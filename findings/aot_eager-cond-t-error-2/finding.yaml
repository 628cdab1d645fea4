format: 2
title: '[aot_eager] `cond` fails to compile when one branch''s gradient is expanded and the other''s is dense'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: expected b_val == N when a_val == N, got b_val=N @ torch/_higher_order_ops/cond.py:_bound_stride'
  needs:
  - cond
  - input:computed
  - mul
  - sum
  - t
  - with:view
status: duplicate
duplicate_of: aot_eager-cond-t-error
note: The backward of `cond` leaves each branch's gradients in their own layout (`create_bw_fn`), and `_merge_output` then rejects the differing strides.
origin: fuzzer
statements: 8
where: the call
eager: no error
compiled: 'AssertionError: expected b_val == 1 when a_val == 1, got b_val=0'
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
    File "torch/_higher_order_ops/cond.py", line 54, in __call__
    File "torch/_ops.py", line 543, in __call__
    File "torch/_ops.py", line 426, in dispatch
    File "torch/_higher_order_ops/cond.py", line 429, in cond_fake_tensor_mode
    File "torch/_higher_order_ops/cond.py", line 700, in _merge_output
    File "torch/_higher_order_ops/cond.py", line 678, in _bound_stride
  AssertionError: expected b_val == 1 when a_val == 1, got b_val=0
