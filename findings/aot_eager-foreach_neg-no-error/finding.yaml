format: 2
title: '[aot_eager] `_foreach_neg_` on a saved result gives a gradient of the wrong sign, where eager raises "modified by an inplace operation"'
target: aot_eager
kind: missing_exception
severity: lost-error
signature:
  target: aot_eager
  symptom: 'missing_exception: RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation'
  needs:
  - _foreach_neg
  - with:write
  - aten:foreach_neg
status: open
origin: fuzzer
statements: 2
where: the backward
eager: 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [2]], which is output 0 of Exp, is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).'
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
  RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [2]], which is output 0 of Exp, is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).
