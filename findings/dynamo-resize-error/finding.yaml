format: 2
title: '[dynamo] `aten.resize` with dynamic shapes raises "tried to directly modify sizes"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: tried to directly modify sizes for customized tensor'
  needs:
  - resize
  - set:dynamic
  - sub
  - aten:resize
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: tried to directly modify sizes for customized tensor'
ladder:
  dynamo: not run
  dynamo, dynamic: differs
  aot_eager: not run
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: not run
  aot_eager_decomp_partition, dynamic: differs
  inductor: not run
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
  RuntimeError: tried to directly modify sizes for customized tensor
