format: 2
title: '[aot_eager_decomp_partition] the decomposition of complex `add` raises for an empty tensor, here in the backward of `x * x`'
target: aot_eager_decomp_partition
kind: exception
severity: error
signature:
  target: aot_eager_decomp_partition
  symptom: 'exception: RuntimeError: self.stride[..] must be divisible by N to view DTYPE as DTYPE (different element sizes), but got N'
  needs:
  - dtype:complex
status: reported
upstream: https://github.com/pytorch/pytorch/issues/190274
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: self.stride(0) must be divisible by 2 to view Float as ComplexFloat (different element sizes), but got 1'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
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
    File "torch/_subclasses/fake_tensor.py", line 2829, in __torch_dispatch__
    File "torch/_subclasses/fake_tensor.py", line 3687, in dispatch
    File "torch/_subclasses/fake_tensor.py", line 2967, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3906, in _dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 4089, in _dispatch_impl_after_validation
    File "torch/_ops.py", line 999, in __call__
  RuntimeError: self.stride(0) must be divisible by 2 to view Float as ComplexFloat (different element sizes), but got 1
