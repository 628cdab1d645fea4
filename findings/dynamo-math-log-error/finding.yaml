format: 2
title: '[dynamo] `except ZeroDivisionError` misses the error of a constant-folded `math.log(2.0, 1)`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ZeroDivisionError: DTYPE division by zero @ torch/_dynamo/variables/torch.py:call_function'
  needs:
  - add
  - log
  - aten:add
  - py:except
  - py:math.log
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ZeroDivisionError: float division by zero'
ladder:
  dynamo: differs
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
    File "torch/_dynamo/symbolic_convert.py", line 1182, in wrapper
    File "torch/_dynamo/symbolic_convert.py", line 4944, in CALL
    File "torch/_dynamo/symbolic_convert.py", line 4935, in _call
    File "torch/_dynamo/symbolic_convert.py", line 1822, in call_function
    File "torch/_dynamo/variables/lazy.py", line 741, in realize_and_forward
    File "torch/_dynamo/variables/torch.py", line 4085, in call_function
  ZeroDivisionError: float division by zero
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable.call_function
    line: 4085
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/torch.py
    function: BaseTorchVariable.can_constant_fold_through
    line: 704
    evidence: A guess. Its rarest step here is taken by 2 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable.torch_function_override_enabled
    line: 5028
    evidence: A guess. Its rarest step here is taken by 2 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: BaseTorchVariable.as_python_constant
    line: 624
    evidence: A guess. Its rarest step here is taken by 2 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.call_function
    line: 1822
    evidence: The error comes through this line. Its rarest step here is taken by 2 of 6 passing neighbours.
    certainty: shown
  workaround:
    description: 'Move `try: a = math.log(2.0, 1) except ZeroDivisionError: pass` into a function under `@torch.compiler.disable`.'
    case: |
      import math
      import torch


      @torch.compiler.disable
      def uncompiled():
          try:
              a = math.log(2.0, 1)
          except ZeroDivisionError:
              pass


      def program(x):
          t = x + 1
          uncompiled()
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
