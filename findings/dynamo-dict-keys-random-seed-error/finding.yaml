format: 2
title: '[dynamo] `random.seed` with a non-constant argument raises instead of breaking the graph'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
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
compiled: 'AsPythonConstantNotImplementedError: DictKeysVariable() is not a constant'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/lazy.py", line 741, in realize_and_forward
    File "torch/_dynamo/variables/base.py", line 2655, in call_method
    File "torch/_dynamo/variables/base.py", line 432, in __call__
    File "torch/_dynamo/variables/misc.py", line 2824, in seed
    File "torch/_dynamo/variables/misc.py", line 2824, in <listcomp>
    File "torch/_dynamo/variables/base.py", line 2047, in as_python_constant
  AsPythonConstantNotImplementedError: DictKeysVariable() is not a constant
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.as_python_constant
    line: 2047
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.seed
    line: 2824
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/base.py
    function: Method.__call__
    line: 432
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.call_method
    line: 2655
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lazy.py
    function: _create_realize_and_forward.<locals>.realize_and_forward
    line: 741
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: shown
  workaround:
    description: Move `a = random.seed('c', {}.keys())` into a function under `@torch.compiler.disable`.
    case: |
      import random
      import torch


      @torch.compiler.disable
      def uncompiled():
          a = random.seed("c", {}.keys())


      def program(x):
          t = x + 1
          uncompiled()
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
