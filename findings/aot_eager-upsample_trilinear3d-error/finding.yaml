format: 2
title: '[aot_eager] the backward of `aten.upsample_trilinear3d` under `dynamic=True` fails an internal assert in `isIntList()`'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: isIntList[..] INTERNAL ASSERT FAILED at "PATH":N, please report a bug to PyTorch. Expected IntList but got GenericList @ ivalue_inl.h'
  needs:
  - upsample_trilinear3d
  - set:dynamic
  - aten:upsample_trilinear3d
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197092
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: isIntList() INTERNAL ASSERT FAILED at "/__w/pytorch/pytorch/aten/src/ATen/core/ivalue_inl.h":1981, please report a bug to PyTorch. Expected IntList but got GenericList'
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
  2.6.0: reproduces
  2.11.0: reproduces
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
  RuntimeError: isIntList() INTERNAL ASSERT FAILED at "/__w/pytorch/pytorch/aten/src/ATen/core/ivalue_inl.h":1981, please report a bug to PyTorch. Expected IntList but got GenericList
