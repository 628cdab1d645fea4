format: 2
title: '[aot_eager] a backward through a second piece of an input''s `unbind` raises "Trying to backward through the graph a second time"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed)'
  needs:
  - caller:backward-again
  - with:several-views
status: reported
upstream: https://github.com/pytorch/pytorch/issues/118739
origin: report
where: the caller
eager: no error
compiled: 'RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed). Saved intermediate values of the graph are freed when you call .backward() or autograd.grad(). Specify retain_graph=True if you need to backward through the graph a second time or if you need to access saved tensors after calling backward.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
reliability: always
device: cpu
results:
  1.8.1: cannot-run
  2.1.2: fixed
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
  RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed). Saved intermediate values of the graph are freed when you call .backward() or autograd.grad(). Specify retain_graph=True if you need to backward through the graph a second time or if you need to access saved tensors after calling backward.
