format: 2
title: '[script] the backward of `abs` of a complex tensor raises, as it uses `sign`'
target: script
kind: exception
severity: error
signature:
  target: script
  symptom: 'exception: NotImplementedError: Unlike NumPy, torch.sign is not intended to support complex numbers. Please use torch.sgn instead.'
  needs:
  - abs
  - dtype:complex
  - aten:abs
status: reported
upstream: https://github.com/pytorch/pytorch/issues/90885
origin: fuzzer
where: the backward (round 2)
eager: no error
compiled: 'NotImplementedError: Unlike NumPy, torch.sign is not intended to support complex numbers. Please use torch.sgn instead.'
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
  NotImplementedError: Unlike NumPy, torch.sign is not intended to support complex numbers. Please use torch.sgn instead.
