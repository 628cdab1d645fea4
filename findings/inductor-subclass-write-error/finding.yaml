format: 2
title: '[inductor] an in-place write to a tensor subclass input, by a tensor that requires grad, raises "mismatch in length of strides and shape"'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: mismatch in length of strides and shape'
  needs:
  - input:subclass
  - with:write
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: mismatch in length of strides and shape'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/utils/_stats.py", line 29, in wrapper
    File "torch/_subclasses/fake_tensor.py", line 1606, in __torch_dispatch__
    File "torch/_subclasses/fake_tensor.py", line 2386, in dispatch
    File "torch/_subclasses/fake_tensor.py", line 1754, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3086, in _dispatch_impl
    File "torch/_ops.py", line 875, in __call__
  RuntimeError: mismatch in length of strides and shape
