format: 2
title: '[dynamo] arithmetic such as `//` on the `item()` of a bool tensor raises TypeError for `SymBool`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: unsupported operand type(s) for //: ''SymBool'' and ''int'''
  needs:
  - add
  - floor_divide
  - input:view
  - item
  - set:dynamo.capture_scalar_outputs
  - aten:add
  - aten:local_scalar_dense
  - py:Tensor.item
  - py:bool.__floordiv__
status: reported
upstream: https://github.com/pytorch/pytorch/issues/110738
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function floordiv>(*(Eq(u0, 1), 2), **{}): got TypeError("unsupported operand type(s) for //: ''SymBool'' and ''int''")'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/object_protocol.py", line 1370, in binary_op
    File "torch/_dynamo/variables/object_protocol.py", line 1349, in binary_op1
    File "torch/_dynamo/variables/tensor.py", line 3577, in nb_floor_divide_impl
    File "torch/_dynamo/variables/tensor.py", line 3253, in create
    File "torch/_dynamo/utils.py", line 4302, in get_fake_value
    File "torch/_dynamo/utils.py", line 4573, in _get_fake_value_impl
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function floordiv>(*(Eq(u0, 1), 2), **{}): got TypeError("unsupported operand type(s) for //: 'SymBool' and 'int'")
