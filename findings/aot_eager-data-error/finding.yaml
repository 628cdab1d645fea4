format: 2
title: '[aot_eager] assigning a tensor of another shape to an input''s `.data` makes the backward raise'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: output with shape [..] doesn''t match the broadcast shape [..]'
  needs:
  - data
  - culprit:assignment to .data (stale metadata)
aliases:
- target: aot_eager
  symptom: 'exception: RuntimeError: Function NODE returned an invalid gradient at index N - got [..] but expected shape compatible with [..]'
  needs:
  - data
status: reported
upstream: https://github.com/pytorch/pytorch/pull/186512
origin: fuzzer
statements: 1
where: the backward
eager: no error
compiled: 'RuntimeError: output with shape [2] doesn''t match the broadcast shape [2, 2]'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'raises otherwise: AssertionError'
  aot_eager_decomp_partition, dynamic: 'raises otherwise: AssertionError'
  inductor: 'raises otherwise: AssertionError'
  inductor, dynamic: 'raises otherwise: AssertionError'
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/autograd/__init__.py", line 395, in backward
    File "torch/autograd/graph.py", line 979, in _engine_run_backward
  RuntimeError: output with shape [2] doesn't match the broadcast shape [2, 2]
