format: 2
title: '[script] the backward of `linear` with a 1-D weight raises, from the second call on'
target: script
kind: exception
severity: error
signature:
  target: script
  symptom: 'exception: RuntimeError: both arguments to matmul need to be at least ND, but they are ND and ND'
  needs:
  - linear
  - aten:dot
status: open
origin: fuzzer
statements: 1
where: the backward (round 2)
eager: no error
compiled: 'RuntimeError: both arguments to matmul need to be at least 1D, but they are 0D and 1D'
ladder:
  script: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
log: |-
  Traceback (innermost frames):
    File "torch/autograd/__init__.py", line 395, in backward
    File "torch/autograd/graph.py", line 979, in _engine_run_backward
  RuntimeError: both arguments to matmul need to be at least 1D, but they are 0D and 1D
