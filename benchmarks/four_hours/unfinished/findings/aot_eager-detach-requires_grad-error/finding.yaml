format: 2
title: '[aot_eager] mutated inputs that alias through `detach()` raise "Expected !size_bytes_is_heap_allocated_" under `dynamic=True`'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Expected !size_bytes_is_heap_allocated_ to be true, but got false. (Could this error message be improved? If so, please @ TORCH_CHECK'
  needs:
  - detach
  - requires_grad
  - set:dynamic
  - with:write
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'RuntimeError: Expected !size_bytes_is_heap_allocated_ to be true, but got false.  (Could this error message be improved?  If so, please report an enhancement request to PyTorch.)'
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
    File "torch/_subclasses/fake_tensor.py", line 2829, in __torch_dispatch__
    File "torch/_subclasses/fake_tensor.py", line 3687, in dispatch
    File "torch/_subclasses/fake_tensor.py", line 2967, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3906, in _dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 4089, in _dispatch_impl_after_validation
    File "torch/_ops.py", line 999, in __call__
  RuntimeError: Expected !size_bytes_is_heap_allocated_ to be true, but got false.  (Could this error message be improved?  If so, please report an enhancement request to PyTorch.)
