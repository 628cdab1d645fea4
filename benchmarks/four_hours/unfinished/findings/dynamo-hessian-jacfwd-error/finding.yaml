format: 2
title: '[dynamo] `jacfwd` of `hessian` fails an internal assertion in `_make_dual`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: InferenceMode::is_enabled[..] && primal.is_inference[..] && tangent.is_inference[..] INTERNAL ASSERT FAILED at "PATH":N, @ AutogradComposite.cpp'
  needs:
  - hessian
  - jacfwd
  - sin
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
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED at "/__w/pytorch/pytorch/aten/src/ATen/native/AutogradComposite.cpp":22, please report a bug to PyTorch. Expected this function to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call this function directly as native::_make_dual. Please use the dispatcher, i.e., at::_make_dual. Please file an issue if you come across this error otherwise.'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_functorch/vmap.py", line 507, in _flat_vmap
    File "torch/_functorch/eager_transforms.py", line 1381, in push_jvp
    File "torch/_functorch/eager_transforms.py", line 1207, in _jvp_with_argnums
    File "torch/_functorch/eager_transforms.py", line 1208, in <genexpr>
    File "torch/autograd/forward_ad.py", line 138, in make_dual
    File "torch/_functorch/predispatch.py", line 193, in _make_dual
  RuntimeError: InferenceMode::is_enabled() && primal.is_inference() && tangent.is_inference() INTERNAL ASSERT FAILED at "/__w/pytorch/pytorch/aten/src/ATen/native/AutogradComposite.cpp":22, please report a bug to PyTorch. Expected this function to only be reached in inference mode and when all the inputs are inference tensors. You should NOT call this function directly as native::_make_dual. Please use the dispatcher, i.e., at::_make_dual. Please file an issue if you come across this error otherwise.
