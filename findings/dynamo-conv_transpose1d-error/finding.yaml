format: 2
title: '[dynamo] `conv_transpose1d` with an empty output raises "Output size is too small"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: Given input size per channel: [..]. Calculated output size per channel: [..]. Output size is too small'
  needs:
  - conv_transpose1d
  - aten:convolution
status: reported
upstream: https://github.com/pytorch/pytorch/issues/195590
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in method conv_transpose1d of type object at 0x7f2696b27da0>(*(FakeTensor(..., size=(2, 2, 2)), FakeTensor(..., size=(2, 2, 1))), **{''padding'': 1, ''dilation'': 2}): got RuntimeError(''Given input size per channel: [2]. Calculated output size per channel: [0]. Output size is too small'')'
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
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in method conv_transpose1d of type object at 0x7f2696b27da0>(*(FakeTensor(..., size=(2, 2, 2)), FakeTensor(..., size=(2, 2, 1))), **{'padding': 1, 'dilation': 2}): got RuntimeError('Given input size per channel: [2]. Calculated output size per channel: [0]. Output size is too small')
