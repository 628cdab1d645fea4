format: 2
title: '[script] the backward of `cat` raises after a later write to its input, which eager does not save'
target: script
kind: exception
severity: error
signature:
  target: script
  symptom: 'exception: RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation'
  needs:
  - caller:no_grad
  - caller:write
  - cat
  - aten:cat
status: open
origin: fuzzer
where: the caller (round 2)
eager: no error
compiled: 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [2]] is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).'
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
    File "torch/_tensor.py", line 623, in backward
    File "torch/autograd/__init__.py", line 395, in backward
    File "torch/autograd/graph.py", line 979, in _engine_run_backward
  RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [2]] is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).
