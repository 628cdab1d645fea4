format: 2
title: '[aot_eager] an output that functionalization turns into a view, such as that of `quantile`, cannot be written in place'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Output NODE is a view and is being modified inplace. This view is the output of a function that returns multiple views.'
  needs:
  - graph_break
  - quantile
  - with:write
  - aten:any
  - aten:ceil
  - aten:gather
  - aten:isnan
  - aten:lerp
  - aten:masked_fill
  - aten:mul
  - aten:sort
  - aten:sub
status: reported
upstream: https://github.com/pytorch/pytorch/issues/90507
origin: fuzzer
statements: 5
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_method add_(*(FakeTensor(..., size=(), grad_fn=<AsStridedBackward0>), 1), **{}): got RuntimeError(''Output 0 of AsStrided is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one.'')'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/tensor.py", line 1353, in call_method
    File "torch/_dynamo/variables/builder.py", line 4321, in wrap_fx_proxy
    File "torch/_dynamo/variables/builder.py", line 4396, in wrap_fx_proxy_cls
    File "torch/_dynamo/variables/builder.py", line 4527, in _wrap_fx_proxy
    File "torch/_dynamo/utils.py", line 4302, in get_fake_value
    File "torch/_dynamo/utils.py", line 4573, in _get_fake_value_impl
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_method add_(*(FakeTensor(..., size=(), grad_fn=<AsStridedBackward0>), 1), **{}): got RuntimeError('Output 0 of AsStrided is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one.')
