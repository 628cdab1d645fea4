format: 2
title: '[aot_eager] the backward succeeds after `detach_()` of a saved input, which eager refuses'
target: aot_eager
kind: missing_exception
severity: lost-error
signature:
  target: aot_eager
  symptom: 'missing_exception: RuntimeError: Trying to use a saved tensor that has been detached in-place, i.e. with .detach_[..].This is not supported, please use o'
  needs:
  - detach
  - input:computed
  - with:write
status: wontfix
note: 'Eager''s fault: eager cannot use a saved tensor after `detach_()`, while the compiled backward gives the right gradient.'
origin: fuzzer
statements: 2
where: the backward
eager: 'RuntimeError: Trying to use a saved tensor that has been detached in-place, i.e. with .detach_().This is not supported, please use out-of-place `.detach()` instead'
compiled: no error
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
    File "torch/autograd/__init__.py", line 406, in backward
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
  RuntimeError: Trying to use a saved tensor that has been detached in-place, i.e. with .detach_().This is not supported, please use out-of-place `.detach()` instead
