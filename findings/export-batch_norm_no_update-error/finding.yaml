format: 2
title: '[export] `_batch_norm_no_update` without weight and bias raises TypeError in `_select_batch_norm_backend` on fake tensors'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: TypeError: _select_batch_norm_backend[..]: incompatible function arguments. The following argument types are supported: N (input: t @ torch/_decomp/decompositions.py:_get_batch_norm_reserve_tensor'
  needs:
  - _batch_norm_no_update
  - dtype:half
  - aten:batch_norm_no_update
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'TypeError: _select_batch_norm_backend(): incompatible function arguments. The following argument types are supported: 1. (input: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor, running_mean: torch.Tensor, running_var: torch.Tensor, training: bool, eps: typing.SupportsFloat | typing.SupportsIndex) -> torch._C._BatchNormBackend'
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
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
    File "torch/_subclasses/fake_tensor.py", line 3687, in dispatch
    File "torch/_subclasses/fake_tensor.py", line 2967, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3906, in _dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3994, in _dispatch_impl_after_validation
    File "torch/_decomp/decompositions.py", line 2487, in _batch_norm_no_update
    File "torch/_decomp/decompositions.py", line 2397, in _get_batch_norm_reserve_tensor
  TypeError: _select_batch_norm_backend(): incompatible function arguments. The following argument types are supported: 1. (input: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor, running_mean: torch.Tensor, running_var: torch.Tensor, training: bool, eps: typing.SupportsFloat | typing.SupportsIndex) -> torch._C._BatchNormBackend
