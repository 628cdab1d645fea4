format: 2
title: '[aot_eager] `scatter` with `src` larger than `index` raises its backward''s invalid-gradient error during the call'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Function NODE returned an invalid gradient at index N - got [..] but expected shape compatible with [..]'
  needs:
  - all
  - dtype:integer
  - graph_break
  - scatter
  - aten:all
  - aten:scatter
status: wontfix
note: 'Eager''s fault: the derivative of `scatter` has the wrong shape when `src` is larger than `index`, and eager''s backward raises the same error; the compiler only traces that backward early.'
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: Function ScatterBackward0 returned an invalid gradient at index 1 - got [1] but expected shape compatible with [2]'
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
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 453, in inner_fn
    File "torch/autograd/__init__.py", line 540, in grad
    File "torch/overrides.py", line 1771, in handle_torch_function
    File "torch/fx/experimental/proxy_tensor.py", line 1823, in __torch_function__
    File "torch/autograd/__init__.py", line 594, in grad
    File "torch/autograd/graph.py", line 979, in _engine_run_backward
  RuntimeError: Function ScatterBackward0 returned an invalid gradient at index 1 - got [1] but expected shape compatible with [2]
