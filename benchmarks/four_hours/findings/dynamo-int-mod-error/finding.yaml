format: 2
title: '[dynamo] `int.__mod__` raises TypeError "bad operand type for unary -: ''BooleanTrue''", given `dynamic` set'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: bad operand type for unary -: ''BooleanTrue'''
  needs:
  - add
  - remainder
  - set:dynamic
  - aten:add
  - py:int.__mod__
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function mod>(*(s71, True), **{}): got TypeError("bad operand type for unary -: ''BooleanTrue''")'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/object_protocol.py", line 1370, in binary_op
    File "torch/_dynamo/variables/object_protocol.py", line 1349, in binary_op1
    File "torch/_dynamo/variables/tensor.py", line 3611, in nb_remainder_impl
    File "torch/_dynamo/variables/tensor.py", line 3253, in create
    File "torch/_dynamo/utils.py", line 4302, in get_fake_value
    File "torch/_dynamo/utils.py", line 4573, in _get_fake_value_impl
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function mod>(*(s71, True), **{}): got TypeError("bad operand type for unary -: 'BooleanTrue'")
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symint
    line: 4013
    evidence: It is cured if `not is_constant_source(self.get_source())` (line 4013) is taken as False. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.nb_remainder_impl
    line: 3611
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.create
    line: 3253
    evidence: The error comes through this line. It is cured if `sym_num is None` (line 3252) is taken as False. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/utils.py
    function: get_fake_value
    line: 4302
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  stage: Dynamo's graph, or the guards and bytecode around it
