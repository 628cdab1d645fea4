format: 2
title: '[dynamo] `jvp` with a sliced tangent and dynamic shapes raises "Cannot call storage_offset()"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: Cannot call storage_offset[..] on tensor with symbolic sizes/strides'
  needs:
  - jvp
  - set:dynamic
  - with:view
  - aten:has_same_storage_numel
  - aten:is_same_size
  - aten:new_zeros_with_same_feature_meta
aliases:
- target: dynamo
  symptom: 'exception: RuntimeError: Cannot call storage_offset[..] on tensor with symbolic sizes/strides'
  needs:
  - getitem
  - jvp
  - set:dynamic
  - with:view
  - aten:has_same_storage_numel
  - aten:is_same_size
  - aten:new_zeros_with_same_feature_meta
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: Cannot call storage_offset() on tensor with symbolic sizes/strides'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
  aot_eager: agrees
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/utils/_stats.py", line 29, in wrapper
    File "torch/_subclasses/fake_tensor.py", line 1606, in __torch_dispatch__
    File "torch/_subclasses/fake_tensor.py", line 2386, in dispatch
    File "torch/_subclasses/fake_tensor.py", line 1754, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3086, in _dispatch_impl
    File "torch/_ops.py", line 875, in __call__
  RuntimeError: Cannot call storage_offset() on tensor with symbolic sizes/strides
