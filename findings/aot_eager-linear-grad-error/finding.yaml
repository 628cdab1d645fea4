format: 2
title: '[aot_eager] RuntimeError "one of the variables needed for gradient computation has been..." for `Linear`, `grad` and `multi_dot` with a write by the caller, `dynamo.trace_autograd_ops` set and `functorch.activation_memory_budget` set'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation'
  needs:
  - Linear
  - caller:write
  - grad
  - multi_dot
  - set:dynamo.trace_autograd_ops
  - set:functorch.activation_memory_budget
  - with:view
  - aten:mm
  - aten:ones_like
status: duplicate
duplicate_of: aot_eager-kron-error
origin: fuzzer
statements: 3
where: the caller
eager: no error
compiled: 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [3, 2]] is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: agrees
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_tensor.py", line 647, in backward
    File "torch/autograd/__init__.py", line 406, in backward
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
    File "torch/autograd/function.py", line 460, in apply_boxed
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3655, in backward
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(compiled_function_backward)", line 6, in _compiled_backward
  RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [3, 2]] is at version 1; expected version 0 instead. Hint: enable anomaly detection to find the operation that failed to compute its gradient, with torch.autograd.set_detect_anomaly(True, check_nan=False).
