format: 2
title: '[dynamo] `round` with a symbolic `ndigits` raises "unhashable type: non-nested SymInt"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: unhashable type: non-nested SymInt'
  needs:
  - add
  - div
  - round
  - set:dynamic
  - aten:add
  - py:int.__truediv__
  - py:round
  - py:torch.Size.__getitem__
  - py:type float
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_method __round__(*(IntTrueDiv(s77, 2), s71), **{}): got TypeError(''unhashable type: non-nested SymInt'')'
ladder:
  dynamo: agrees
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
    File "torch/_dynamo/variables/tensor.py", line 3354, in _proxy_method
    File "torch/_dynamo/variables/builder.py", line 4321, in wrap_fx_proxy
    File "torch/_dynamo/variables/builder.py", line 4396, in wrap_fx_proxy_cls
    File "torch/_dynamo/variables/builder.py", line 4527, in _wrap_fx_proxy
    File "torch/_dynamo/utils.py", line 4302, in get_fake_value
    File "torch/_dynamo/utils.py", line 4573, in _get_fake_value_impl
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_method __round__(*(IntTrueDiv(s77, 2), s71), **{}): got TypeError('unhashable type: non-nested SymInt')
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. It is cured if `isinstance(cause, ValueRangeError)` (line 4523) is taken as True. Its rarest step here is taken by 0 of 16 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/sym_node.py
    function: _make_node_magic.<locals>.round_impl
    line: 1779
    evidence: Its rarest step here is taken by 0 of 16 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/utils.py
    function: get_fake_value
    line: 4302
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 16 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symint
    line: 4013
    evidence: It is cured if `not is_constant_source(self.get_source())` (line 4013) is taken as False. Its rarest step here is taken by 6 of 16 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/sym_node.py
    function: SymNode.round
    line: 380
    evidence: Its rarest step here is taken by 0 of 16 passing neighbours.
    certainty: likely
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_dynamo/utils.py:_get_fake_value_impl: True for isinstance(cause, ValueRangeError)'
    spares:
    - torch/_dynamo/utils.py:get_concrete_sizes_from_symints
  stage: Dynamo's graph, or the guards and bytecode around it
