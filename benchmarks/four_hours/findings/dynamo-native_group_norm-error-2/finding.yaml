format: 2
title: '[dynamo] `native_group_norm` raises RuntimeError "Expected at least 2 dimensions for input tensor but received 1"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: Expected at least N dimensions for input tensor but received N'
  needs:
  - native_group_norm
  - aten:native_group_norm
aliases:
- target: dynamo
  symptom: 'exception: RuntimeError: shape ''[..]'' is invalid for input of size N'
  needs:
  - native_group_norm
  - aten:native_group_norm
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in method native_group_norm of type object at 0x7f6a83b27da0>(*(FakeTensor(..., size=(2,)), FakeTensor(..., size=(2,)), FakeTensor(..., size=(2,)), 0, 2, 1, 1, 1e-05), **{}): got RuntimeError(''Expected at least 2 dimensions for input tensor but received 1'')'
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
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/torch.py", line 4260, in call_function
    File "torch/_dynamo/variables/builder.py", line 4321, in wrap_fx_proxy
    File "torch/_dynamo/variables/builder.py", line 4396, in wrap_fx_proxy_cls
    File "torch/_dynamo/variables/builder.py", line 4527, in _wrap_fx_proxy
    File "torch/_dynamo/utils.py", line 4302, in get_fake_value
    File "torch/_dynamo/utils.py", line 4573, in _get_fake_value_impl
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in method native_group_norm of type object at 0x7f6a83b27da0>(*(FakeTensor(..., size=(2,)), FakeTensor(..., size=(2,)), FakeTensor(..., size=(2,)), 0, 2, 1, 1, 1e-05), **{}): got RuntimeError('Expected at least 2 dimensions for input tensor but received 1')
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 28 passing neighbours.
    certainty: shown
  - file: torch/_refs/__init__.py
    function: native_group_norm
    line: 3437
    evidence: Its rarest step here is taken by 0 of 28 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/utils.py
    function: get_fake_value
    line: 4302
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 28 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: _wrap_fx_proxy
    line: 4527
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 28 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: wrap_fx_proxy_cls
    line: 4396
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 28 passing neighbours.
    certainty: shown
  stage: Dynamo's graph, or the guards and bytecode around it
