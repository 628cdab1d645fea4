format: 2
title: '[aot_eager] AssertionError "expected TensorAlias, got <class ''torch.Tensor''>" for `data` and `set` with an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: expected TensorAlias, got <class ''torch.Tensor''> @ torch/_functorch/_aot_autograd/runtime_wrappers.py:_unwrap_tensoralias'
  needs:
  - data
  - set
  - with:view
  - with:write
  - aten:set
status: duplicate
duplicate_of: aot_eager-detach-set-value
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'AssertionError: expected TensorAlias, got <class ''torch.Tensor''>'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_functorch/aot_autograd.py", line 1288, in forward
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1206, in runtime_wrapper
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(runtime_wrapper_orchestration)", line 19, in _runtime_wrapper
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(output_alias_wrapper)", line 3, in _alias_fn
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 238, in _unwrap_tensoralias
  AssertionError: expected TensorAlias, got <class 'torch.Tensor'>
