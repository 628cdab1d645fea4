format: 2
title: '[aot_eager] the backward of `pixel_shuffle` of an empty tensor raises in eager, but not when compiled'
target: aot_eager
kind: missing_exception
severity: lost-error
signature:
  target: aot_eager
  symptom: 'missing_exception: RuntimeError: Function NODE returned an invalid gradient at index N - got [..] but expected shape compatible with [..]'
  needs:
  - pixel_shuffle
  - repeat
  - aten:pixel_shuffle
  - aten:repeat
status: wontfix
upstream: https://github.com/pytorch/pytorch/pull/192816
note: 'Eager''s fault: the CPU kernel of `pixel_unshuffle` returns an empty input in its old shape, which breaks eager''s backward of `pixel_shuffle`; the compiled result is right.'
origin: fuzzer
where: the backward
eager: 'RuntimeError: Function PixelShuffleBackward0 returned an invalid gradient at index 0 - got [0, 16, 4] but expected shape compatible with [0, 8, 2]'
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
  RuntimeError: Function PixelShuffleBackward0 returned an invalid gradient at index 0 - got [0, 16, 4] but expected shape compatible with [0, 8, 2]
