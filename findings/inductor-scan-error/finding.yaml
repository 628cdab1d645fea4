format: 2
title: '[inductor] `scan` raises DataDependentOutputException unless `fullgraph` or `dynamic` is set'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: DataDependentOutputException: aten._local_scalar_dense.default @ torch/_subclasses/fake_impls.py:local_scalar_dense'
  needs:
  - add
  - dtype:half
  - mul
  - scan
status: reported
upstream: https://github.com/pytorch/pytorch/issues/153437
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'DataDependentOutputException: aten._local_scalar_dense.default'
ladder:
  dynamo: not run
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
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_subclasses/fake_tensor.py", line 1606, in __torch_dispatch__
    File "torch/_subclasses/fake_tensor.py", line 2386, in dispatch
    File "torch/_subclasses/fake_tensor.py", line 1754, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3052, in _dispatch_impl
    File "torch/_subclasses/fake_impls.py", line 205, in dispatch_to_op_implementations_dict
    File "torch/_subclasses/fake_impls.py", line 1229, in local_scalar_dense
  DataDependentOutputException: aten._local_scalar_dense.default
