format: 2
title: '[dynamo] `str.maketrans` with `dict` raises AttributeError "''builtin_function_or_method'' object has no attribute ''__func__''"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AttributeError: ''builtin_function_or_method'' object has no attribute ''__func__'''
  needs:
  - add
  - maketrans
  - aten:add
  - py:str.maketrans
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AttributeError: ''builtin_function_or_method'' object has no attribute ''__func__'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1364, in compile_wrapper
  AttributeError: 'builtin_function_or_method' object has no attribute '__func__'
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/functions.py
    function: SkipFunctionVariable.create_with_source
    line: 2927
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/object_protocol.py
    function: _resolve_descriptor_get
    line: 2475
    evidence: It is cured if `isinstance(type_attr, staticmethod)` (line 2475) is taken as False. Its rarest step here is taken by 2 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/functions.py
    function: SkipFunctionVariable.call_function
    line: 3039
    evidence: A guess. Its rarest step here is taken by 2 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1364
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/object_protocol.py
    function: object_generic_getattr
    line: 2591
    evidence: It is cured if `_is_method_type(type_attr) and (obj.lookup_tp_method(name) is not None or _has_custom_call_method(ob` (line 2591) is taken as True. Its rarest step here is taken by 2 of 9 passing neighbours.
    certainty: shown
  workaround:
    description: Move `d = c.maketrans(' b a ', ' b a ')` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      c = " b a "


      @torch.compiler.disable
      def uncompiled():
          d = c.maketrans(" b a ", " b a ")


      def program(x):
          uncompiled()
          t1 = x + 1
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/object_protocol.py:_resolve_descriptor_get: False for isinstance(type_attr, staticmethod)'
    spares:
    - torch/_dynamo/utils.py:warn_once
  stage: Dynamo's graph, or the guards and bytecode around it
