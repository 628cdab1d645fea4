format: 2
title: '[export] `hessian` raises RuntimeError "Cannot access data pointer of Tensor that doesn''t have storage"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: Cannot access data pointer of Tensor that doesn''t have storage'
  needs:
  - hessian
  - mul
  - aten:diagonal
  - aten:efficientzerotensor
  - aten:fill
  - aten:mul
  - aten:new_zeros
  - aten:split_with_sizes
  - aten:to
  - aten:zeros_like
status: duplicate
duplicate_of: export-grad-structure
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: Cannot access data pointer of Tensor that doesn''t have storage'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/proxy_tensor.py", line 2209, in __torch_function__
    File "torch/autograd/__init__.py", line 587, in grad
    File "torch/overrides.py", line 1876, in handle_torch_function
    File "torch/_export/non_strict_utils.py", line 1419, in __torch_function__
    File "torch/autograd/__init__.py", line 645, in grad
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
  RuntimeError: Cannot access data pointer of Tensor that doesn't have storage
