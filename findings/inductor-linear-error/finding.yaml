format: 2
title: '[inductor] `batch_linear` raises when one bias is broadcast from a single element'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: stack expects each tensor to be equal size, but got [..] at entry N @ torch/_refs/__init__.py:_check_stack_inputs'
  needs:
  - linear
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.batch_linear
  - aten:addmm
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: stack expects each tensor to be equal size, but got torch.Size([1]) at entry 0'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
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
    File "torch/_ops.py", line 875, in __call__
    File "torch/_prims_common/wrappers.py", line 313, in _fn
    File "torch/_refs/__init__.py", line 4197, in stack
    File "torch/_refs/__init__.py", line 4183, in _check_stack_inputs
    File "torch/__init__.py", line 1768, in _check
    File "torch/__init__.py", line 1750, in _check_with
  RuntimeError: stack expects each tensor to be equal size, but got torch.Size([1]) at entry 0
