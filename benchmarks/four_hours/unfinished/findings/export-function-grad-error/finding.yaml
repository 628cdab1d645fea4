format: 2
title: '[export] a custom `autograd.Function` under a `torch.func` transform raises AssertionError "Current active mode ... not registered"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: AssertionError: Current active mode <torch.fx.experimental.proxy_tensor.ProxyTorchDispatchMode object at N> not registered'
  needs:
  - Function
  - grad
  - sum
  - aten:ones_like
  - aten:sum
aliases:
- target: export
  symptom: 'exception: AssertionError: Current active mode <torch.fx.experimental.proxy_tensor.ProxyTorchDispatchMode object at N> not registered'
  needs:
  - Function
  - jvp
  - aten:has_same_storage_numel
  - aten:is_same_size
status: reported
upstream: https://github.com/pytorch/pytorch/issues/174063
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: Current active mode <torch.fx.experimental.proxy_tensor.ProxyTorchDispatchMode object at 0x7f44ce1e5790> not registered'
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
    File "torch/_ops.py", line 606, in __call__
    File "torch/overrides.py", line 1876, in handle_torch_function
    File "torch/_export/non_strict_utils.py", line 1419, in __torch_function__
    File "torch/_functorch/autograd_function.py", line 66, in __call__
    File "torch/_ops.py", line 612, in __call__
    File "torch/_ops.py", line 572, in dispatch
  AssertionError: Current active mode <torch.fx.experimental.proxy_tensor.ProxyTorchDispatchMode object at 0x7f44ce1e5790> not registered
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/autograd_function.py
    function: CustomFunctionHigherOrderOperator.__call__
    line: 66
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_functorch/eager_transforms.py
    function: enable_inplace_requires_grad
    line: 72
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_functorch/eager_transforms.py
    function: grad_increment_nesting
    line: 360
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_functorch/eager_transforms.py
    function: _wrap_tensor_for_grad
    line: 133
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_functorch/apis.py
    function: grad.<locals>.wrapper
    line: 459
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  stage: the exported graph, or the module made of it
