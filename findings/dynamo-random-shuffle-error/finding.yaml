format: 2
title: '[dynamo] `random.shuffle` raises AssertionError instead of breaking the graph for a NumPy array, bytearray or str'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: shuffle only supports ListVariable and TupleVariable @ torch/_dynamo/variables/misc.py:shuffle'
  needs:
  - add
  - shuffle
  - aten:add
  - py:random.shuffle
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: shuffle only supports ListVariable and TupleVariable'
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
    File "torch/_dynamo/variables/misc.py", line 1660, in call_function
    File "torch/_dynamo/variables/lazy.py", line 741, in realize_and_forward
    File "torch/_dynamo/variables/base.py", line 2655, in call_method
    File "torch/_dynamo/variables/base.py", line 432, in __call__
    File "torch/_dynamo/variables/misc.py", line 2862, in shuffle
  AssertionError: shuffle only supports ListVariable and TupleVariable
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.shuffle
    line: 2862
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 5 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.__init__
    line: 2740
    evidence: Its rarest step here is taken by 0 of 5 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1875
    evidence: Its rarest step here is taken by 0 of 5 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.python_type
    line: 2756
    evidence: Its rarest step here is taken by 0 of 5 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.is_supported_random_obj
    line: 2765
    evidence: A guess. Its rarest step here is taken by 1 of 5 passing neighbours.
    certainty: guess
  workaround:
    description: Move `random.shuffle('c')` into a function under `@torch.compiler.disable`.
    case: |
      import random
      import torch


      @torch.compiler.disable
      def uncompiled():
          random.shuffle("c")


      def program(x):
          t = x + 1
          uncompiled()
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
