format: 2
title: '[dynamo] `generator expression` with `random.seed` and `generator` raises AsPythonConstantNotImplementedError "LocalGeneratorObjectVariable(<genexpr>) is not a constant"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AsPythonConstantNotImplementedError: LocalGeneratorObjectVariable(<genexpr>) is not a constant @ torch/_dynamo/variables/base.py:as_python_constant'
  needs:
  - add
  - seed
  - aten:add
  - py:generator expression
  - py:random.seed
  - py:type generator
aliases:
- target: dynamo
  symptom: 'exception: AsPythonConstantNotImplementedError: DictKeysVariable[..] is not a constant @ torch/_dynamo/variables/base.py:as_python_constant'
  needs:
  - add
  - keys
  - seed
  - aten:add
  - py:dict.keys
  - py:random.seed
  - py:type dict
  - py:type dict_keys
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AsPythonConstantNotImplementedError: LocalGeneratorObjectVariable(<genexpr>) is not a constant'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/lazy.py", line 741, in realize_and_forward
    File "torch/_dynamo/variables/base.py", line 2655, in call_method
    File "torch/_dynamo/variables/base.py", line 432, in __call__
    File "torch/_dynamo/variables/misc.py", line 2825, in seed
    File "torch/_dynamo/variables/misc.py", line 2825, in <dictcomp>
    File "torch/_dynamo/variables/base.py", line 2047, in as_python_constant
  AsPythonConstantNotImplementedError: LocalGeneratorObjectVariable(<genexpr>) is not a constant
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.as_python_constant
    line: 2047
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.seed
    line: 2825
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/base.py
    function: Method.__call__
    line: 432
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.call_method
    line: 2655
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lazy.py
    function: _create_realize_and_forward.<locals>.realize_and_forward
    line: 741
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: shown
  workaround:
    description: Move `a = random.seed('12', version=(1 for k in ()))` into a function under `@torch.compiler.disable`.
    case: |
      import random
      import torch


      @torch.compiler.disable
      def uncompiled():
          a = random.seed("12", version=(1 for k in ()))


      def program(x):
          t = x + 1
          uncompiled()
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
