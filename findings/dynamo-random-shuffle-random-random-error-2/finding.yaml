format: 2
title: '[dynamo] `Random.shuffle` with `random.Random` and `dict` raises TypeError "unhashable type: ''slice''"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: unhashable type: ''slice'' @ torch/_dynamo/variables/misc.py:shuffle'
  needs:
  - Random
  - add
  - shuffle
  - aten:add
  - py:Random.shuffle
  - py:random.Random
  - py:type Random
  - py:type dict
status: duplicate
duplicate_of: dynamo-random-shuffle-random-random-error
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'TypeError: unhashable type: ''slice'''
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
    File "torch/_dynamo/symbolic_convert.py", line 4935, in _call
    File "torch/_dynamo/symbolic_convert.py", line 1822, in call_function
    File "torch/_dynamo/variables/misc.py", line 1734, in call_function
    File "torch/_dynamo/variables/base.py", line 2655, in call_method
    File "torch/_dynamo/variables/base.py", line 432, in __call__
    File "torch/_dynamo/variables/misc.py", line 2866, in shuffle
  TypeError: unhashable type: 'slice'
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.shuffle
    line: 2866
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.python_type
    line: 2756
    evidence: Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.__init__
    line: 2740
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/misc.py
    function: RandomClassVariable.call_function
    line: 2704
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 2320
    evidence: A guess. Its rarest step here is taken by 1 of 3 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return random.Random(3).shuffle({})` into a function under `@torch.compiler.disable`.
    case: |
      import random
      import torch


      @torch.compiler.disable
      def uncompiled():
          return random.Random(3).shuffle({})


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
