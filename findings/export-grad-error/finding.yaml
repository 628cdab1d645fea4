format: 2
title: '[export] `grad` raises RuntimeError "Cannot access data pointer of Tensor that doesn''t have storage"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: Cannot access data pointer of Tensor that doesn''t have storage'
  needs:
  - grad
  - mul
  - sum
  - aten:mul
  - aten:ones_like
  - aten:sum
status: duplicate
duplicate_of: export-grad-structure
origin: fuzzer
statements: 1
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
cause:
  torch: 2.16.0
  suspects:
  - file: torch/autograd/graph.py
    function: _engine_run_backward
    line: 1113
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_functorch/eager_transforms.py
    function: grad_increment_nesting
    line: 360
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_functorch/eager_transforms.py
    function: enable_inplace_requires_grad
    line: 72
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_functorch/eager_transforms.py
    function: grad_and_value_impl
    line: 1518
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_functorch/apis.py
    function: grad.<locals>.wrapper
    line: 459
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  stage: the exported graph, or the module made of it
