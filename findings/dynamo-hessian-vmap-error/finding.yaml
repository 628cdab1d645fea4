format: 2
title: '[dynamo] `vmap` of `hessian` fails an internal assertion in `_fw_primal`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: InferenceMode::is_enabled[..] && self.is_inference[..] INTERNAL ASSERT FAILED at "PATH":N, please report a bug to PyTorc @ VariableMethodStubs.cpp'
  needs:
  - hessian
  - sin
  - vmap
  - aten:add
  - aten:cos
  - aten:diagonal
  - aten:efficientzerotensor
  - aten:fill
  - aten:mul
  - aten:neg
  - aten:new_zeros
  - aten:sin
  - aten:split_with_sizes
  - aten:to
status: reported
upstream: https://github.com/pytorch/pytorch/issues/183015
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: InferenceMode::is_enabled() && self.is_inference() INTERNAL ASSERT FAILED at "/__w/pytorch/pytorch/aten/src/ATen/native/VariableMethodStubs.cpp":66, please report a bug to PyTorch. Expected this method to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call this method directly as native::_fw_primal. Please use the dispatcher, i.e., at::_fw_primal. Please file an issue if you come across this error otherwise.'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_utils.py", line 733, in <genexpr>
    File "torch/_tensor.py", line 564, in __repr__
    File "torch/_tensor_str.py", line 715, in _str
    File "torch/_tensor_str.py", line 427, in _str_intern
    File "torch/autograd/forward_ad.py", line 180, in unpack_dual
    File "torch/_functorch/predispatch.py", line 218, in _unpack_dual
  RuntimeError: InferenceMode::is_enabled() && self.is_inference() INTERNAL ASSERT FAILED at "/__w/pytorch/pytorch/aten/src/ATen/native/VariableMethodStubs.cpp":66, please report a bug to PyTorch. Expected this method to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call this method directly as native::_fw_primal. Please use the dispatcher, i.e., at::_fw_primal. Please file an issue if you come across this error otherwise.
