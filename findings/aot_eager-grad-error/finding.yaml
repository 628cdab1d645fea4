format: 2
title: '[aot_eager] `autograd.grad` with respect to an intermediate, inside compiled code, raises that it was not used in the graph'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: The differentiated Tensor at index N appears to not have been used in the graph. Set allow_unused=True if this is the de'
  needs:
  - grad
  - aten:ones_like
status: reported
upstream: https://github.com/pytorch/pytorch/issues/132929
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: The differentiated Tensor at index 0 appears to not have been used in the graph. Set allow_unused=True if this is the desired behavior.'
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
  2.16.0: cannot-run
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1166, in compile_wrapper
    File "torch/autograd/__init__.py", line 594, in grad
    File "torch/autograd/graph.py", line 979, in _engine_run_backward
  RuntimeError: The differentiated Tensor at index 0 appears to not have been used in the graph. Set allow_unused=True if this is the desired behavior.
