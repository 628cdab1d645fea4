format: 2
title: '[dynamo] `vector_norm` with a negative order and `dim=-1` rejects a tensor that is empty in another dimension'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: linalg.vector_norm cannot compute the N norm on the dimension N because this dimension is empty and the operation does n'
  needs:
  - vector_norm
  - aten:linalg_vector_norm
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197097
origin: fuzzer
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function linalg_vector_norm>(*(FakeTensor(..., size=(0, 2)), -1, -1), **{}): got RuntimeError(''linalg.vector_norm cannot compute the -1 norm on the dimension -1 because this dimension is empty and the operation does not have an identity'')'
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
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/torch.py", line 4260, in call_function
    File "torch/_dynamo/variables/builder.py", line 4321, in wrap_fx_proxy
    File "torch/_dynamo/variables/builder.py", line 4396, in wrap_fx_proxy_cls
    File "torch/_dynamo/variables/builder.py", line 4527, in _wrap_fx_proxy
    File "torch/_dynamo/utils.py", line 4302, in get_fake_value
    File "torch/_dynamo/utils.py", line 4573, in _get_fake_value_impl
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function linalg_vector_norm>(*(FakeTensor(..., size=(0, 2)), -1, -1), **{}): got RuntimeError('linalg.vector_norm cannot compute the -1 norm on the dimension -1 because this dimension is empty and the operation does not have an identity')
