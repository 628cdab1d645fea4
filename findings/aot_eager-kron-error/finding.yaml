format: 2
title: '[aot_eager] the backward saves an input that eager does not, so a later `unsqueeze_` of it raises "modified by an inplace operation"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation'
  needs:
  - kron
  - with:in-place-view
  - aten:mul
status: open
origin: fuzzer
statements: 2
where: the backward
eager: no error
compiled: 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [1, 2]] is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).'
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
    File "torch/autograd/function.py", line 460, in apply_boxed
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3655, in backward
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(compiled_function_backward)", line 6, in _compiled_backward
  RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [1, 2]] is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).
