format: 2
title: '[aot_eager] returning the function from `torch.func.vjp` raises "Cannot access storage of TensorWrapper"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: NotImplementedError: Cannot access storage of TensorWrapper'
  needs:
  - vjp
status: reported
upstream: https://github.com/pytorch/pytorch/issues/172026
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'NotImplementedError: Cannot access storage of TensorWrapper'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/__init__.py", line 3074, in __call__
    File "torch/_dynamo/backends/debugging.py", line 427, in aot_eager
    File "torch/_dynamo/backends/common.py", line 156, in __call__
    File "torch/_functorch/aot_autograd.py", line 1242, in aot_module_simplified
    File "torch/_functorch/aot_autograd.py", line 599, in create_aot_state
    File "torch/_functorch/_aot_autograd/collect_metadata_analysis.py", line 331, in inner
  NotImplementedError: Cannot access storage of TensorWrapper
