format: 2
title: '[aot_eager] an in-place write to a `checkpoint` output that its last operator saves fails to compile, though eager recomputes it'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation'
  needs:
  - checkpoint
  - with:write
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [2]], which is output 0 of Exp, is at version 1; expected version 0 instead. Hint: the backtrace further above shows the operation that failed to compute its gradient. The variable in question was changed in there or anywhere later. Good luck!'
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
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 454, in inner_fn
    File "torch/autograd/__init__.py", line 587, in grad
    File "torch/overrides.py", line 1876, in handle_torch_function
    File "torch/fx/experimental/proxy_tensor.py", line 2132, in __torch_function__
    File "torch/autograd/__init__.py", line 645, in grad
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
  RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [2]], which is output 0 of Exp, is at version 1; expected version 0 instead. Hint: the backtrace further above shows the operation that failed to compute its gradient. The variable in question was changed in there or anywhere later. Good luck!
