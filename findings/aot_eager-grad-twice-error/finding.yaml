format: 2
title: '[aot_eager] RuntimeError "The differentiated Tensor at index 0 appears to not have been used in..." for `grad`'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: The differentiated Tensor at index N appears to not have been used in the graph. Set allow_unused=True if this is the de'
  needs:
  - grad
  - aten:mul
  - aten:ones_like
  - culprit:double backward (not refused)
status: duplicate
duplicate_of: aot_eager-hessian-zero
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'RuntimeError: The differentiated Tensor at index 0 appears to not have been used in the graph. Set allow_unused=True if this is the desired behavior.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: 'refuses: donated-buffers'
  aot_eager_decomp_partition: 'refuses: no-double-backward'
  aot_eager_decomp_partition, dynamic: 'refuses: no-double-backward'
  inductor: 'refuses: no-double-backward'
  inductor, dynamic: 'refuses: no-double-backward'
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1364, in compile_wrapper
    File "torch/autograd/__init__.py", line 645, in grad
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
  RuntimeError: The differentiated Tensor at index 0 appears to not have been used in the graph. Set allow_unused=True if this is the desired behavior.
