format: 2
title: '[dynamo] an f-string such as `f"{a:.2f} b"` raises "Unknown format code" once the float is dynamic'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: Unknown format code ''g'' for object of type ''str'' @ torch/_dynamo/variables/lazy.py:__repr__'
  needs:
  - add
  - set:dynamic
  - aten:add
  - py:f-string
  - py:format spec
  - py:type float
distinct:
- target: dynamo
  symptom: 'exception: AssertionError: Freevar has no source: node.op=call_method node.name=item -- this likely means a function argument was not included in t @ torch/_dynamo/variables/invoke_subgraph.py:build_subgraph_input_mapping'
  needs:
  - add
  - mul
  - nested_compile_region
  - set:dynamic
  - aten:add
  - py:nested_compile_region
  - py:torch.nested_compile_region
  - py:type float
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'ValueError: Unknown format code ''g'' for object of type ''str'''
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: cannot-run
  2.13.0: cannot-run
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 4548, in BUILD_STRING
    File "torch/_dynamo/variables/lazy.py", line 741, in realize_and_forward
    File "torch/_dynamo/variables/lazy.py", line 188, in realize
    File "torch/_dynamo/variables/lazy.py", line 47, in realize
    File "torch/_dynamo/variables/builder.py", line 6034, in create
    File "torch/_dynamo/variables/lazy.py", line 728, in __repr__
  ValueError: Unknown format code 'g' for object of type 'str'
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builder.py
    function: SourcelessBuilder.create
    line: 6034
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lazy.py
    function: LazySymNodeFormatString.__repr__
    line: 728
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symfloat
    line: 4075
    evidence: It is cured if `torch._C._functorch.is_gradtrackingtensor(wrapped_value)` (line 4075) is taken as True. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase._format_value
    line: 4478
    evidence: It is cured if `isinstance(value, SymNodeVariable)` (line 4478) is taken as False. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: _automatic_dynamic
    line: 5287
    evidence: Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: likely
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_dynamo/variables/builder.py:VariableBuilder.wrap_symfloat: True for torch._C._functorch.is_gradtrackingtensor(wrapped_value)'
    spares:
    - torch/_dynamo/source.py:FloatTensorSource._name_template
  stage: Dynamo's graph, or the guards and bytecode around it
