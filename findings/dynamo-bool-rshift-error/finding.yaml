format: 2
title: '[dynamo] `True >> n`, `True << n` and `True // n` with a symbolic int raise "BooleanAtom not allowed in this context"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: BooleanAtom not allowed in this context.'
  needs:
  - add
  - bitwise_right_shift
  - set:dynamic
  - aten:add
  - py:bool.__rshift__
status: duplicate
duplicate_of: dynamo-int-mod-error
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function rshift>(*(True, s71), **{}): got TypeError(''BooleanAtom not allowed in this context.'')'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/object_protocol.py", line 1370, in binary_op
    File "torch/_dynamo/variables/object_protocol.py", line 1353, in binary_op1
    File "torch/_dynamo/variables/tensor.py", line 3524, in nb_rshift_impl
    File "torch/_dynamo/variables/tensor.py", line 3253, in create
    File "torch/_dynamo/utils.py", line 4302, in get_fake_value
    File "torch/_dynamo/utils.py", line 4573, in _get_fake_value_impl
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function rshift>(*(True, s71), **{}): got TypeError('BooleanAtom not allowed in this context.')
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.nb_rshift_impl
    line: 3524
    evidence: The error comes through this line. It is cured if `reverse` (line 3523) is taken as False. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symint
    line: 4013
    evidence: It is cured if `not is_constant_source(self.get_source())` (line 4013) is taken as False. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/utils/_sympy/functions.py
    function: FloorDiv.eval
    line: 294
    evidence: It is cured if `base == divisor` (line 294) is taken as True. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: SymNodeVariable.create
    line: 3253
    evidence: The error comes through this line. It is cured if `sym_num is None` (line 3252) is taken as False. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_dynamo/variables/tensor.py:SymNodeVariable.nb_rshift_impl: False for reverse'
    spares:
    - torch/_dynamo/exc.py:TorchRuntimeError.__init__
  stage: Dynamo's graph, or the guards and bytecode around it
