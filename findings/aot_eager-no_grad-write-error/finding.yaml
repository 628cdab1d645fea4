format: 2
title: '[aot_eager] a write to a tensor saved only for an unused output makes the backward of another output raise'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation'
  needs:
  - caller:no_grad
  - caller:write
status: wontfix
note: 'Intended: a compiled graph is one autograd node, so its backward checks every saved tensor, also those that only an unused output needs.'
origin: fuzzer
where: the caller
eager: no error
compiled: 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [2]] is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).'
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
    File "torch/_tensor.py", line 623, in backward
    File "torch/autograd/__init__.py", line 395, in backward
    File "torch/autograd/graph.py", line 979, in _engine_run_backward
    File "torch/autograd/function.py", line 333, in apply_boxed
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3473, in backward
    File "torch/_functorch/_aot_autograd/subclass_codegen.py:codegen(compiled_function_backward)", line 10, in _compiled_backward
  RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [2]] is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).
