format: 2
title: '[dynamo] a `view_as_complex` input whose base has another shape raises "Tensor must have a last dimension of size 2"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: Tensor must have a last dimension of size N'
  needs:
  - item
  - view
  - view_as_complex
  - with:view
  - aten:local_scalar_dense
  - aten:view_as_complex
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: Tensor must have a last dimension of size 2'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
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
  RuntimeError: Tensor must have a last dimension of size 2
