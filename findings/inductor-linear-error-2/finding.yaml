format: 2
title: '[inductor] RuntimeError "Number of dimensions of tensors must match" for `linear` with `no_grad` around the call, `inductor.cpp.enable_concat_linear` set and `inductor.freezing` set'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: Number of dimensions of tensors must match. Expected N-D tensors, but got N-D for tensor number N in the list @ torch/_refs/__init__.py:cat'
  needs:
  - caller:no_grad
  - linear
  - set:inductor.cpp.enable_concat_linear
  - set:inductor.freezing
  - aten:addmm
status: duplicate
duplicate_of: inductor-addmm-error
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: Number of dimensions of tensors must match.  Expected 0-D tensors, but got 1-D for tensor number 1 in the list'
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
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_compile.py", line 54, in inner
    File "torch/_dynamo/eval_frame.py", line 1446, in _fn
    File "torch/_prims_common/wrappers.py", line 151, in _fn
    File "torch/_refs/__init__.py", line 2957, in cat
    File "torch/__init__.py", line 1768, in _check
    File "torch/__init__.py", line 1750, in _check_with
  RuntimeError: Number of dimensions of tensors must match.  Expected 0-D tensors, but got 1-D for tensor number 1 in the list
