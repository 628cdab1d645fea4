format: 1
title: '[aot_eager] RuntimeError "Trying to backward through the graph a second time (or directly..." for `grad` with `dynamo.trace_autograd_ops` set'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed)'
  needs:
  - grad
  - set:dynamo.trace_autograd_ops
  - aten:ones_like
status: duplicate
duplicate_of: aot_eager-backward-again-error
origin: fuzzer
statements: 2
where: the backward
eager: no error
compiled: 'RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed). Saved intermediate values of the graph are freed when you call .backward() or autograd.grad(). Specify retain_graph=True if you need to backward through the graph a second time or if you need to access saved tensors after calling backward.'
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
  2.6.0: cannot-run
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
  RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed). Saved intermediate values of the graph are freed when you call .backward() or autograd.grad(). Specify retain_graph=True if you need to backward through the graph a second time or if you need to access saved tensors after calling backward.
