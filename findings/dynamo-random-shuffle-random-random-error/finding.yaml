format: 2
title: '[dynamo] `Random.shuffle` with `random.Random` and `dict` raises KeyError "0"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: KeyError: N @ torch/_dynamo/variables/misc.py:<listcomp>'
  needs:
  - Random
  - add
  - shuffle
  - aten:add
  - py:Random.shuffle
  - py:random.Random
  - py:type Random
  - py:type dict
status: wontfix
note: 'Unspecified: `shuffle` takes a sequence, and eager accepts this dict only because one item needs no swap.'
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'KeyError: 0'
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
    File "torch/_dynamo/symbolic_convert.py", line 1822, in call_function
    File "torch/_dynamo/variables/misc.py", line 1734, in call_function
    File "torch/_dynamo/variables/base.py", line 2655, in call_method
    File "torch/_dynamo/variables/base.py", line 432, in __call__
    File "torch/_dynamo/variables/misc.py", line 2866, in shuffle
    File "torch/_dynamo/variables/misc.py", line 2866, in <listcomp>
  KeyError: 0
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.shuffle
    line: 2866
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.python_type
    line: 2756
    evidence: A guess. Its rarest step here is taken by 1 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.__init__
    line: 2740
    evidence: A guess. Its rarest step here is taken by 2 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/misc.py
    function: RandomClassVariable.call_function
    line: 2704
    evidence: A guess. Its rarest step here is taken by 2 of 6 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 2320
    evidence: A guess. Its rarest step here is taken by 2 of 6 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `a = random.Random(0).shuffle({''c'': 7})` into a function under `@torch.compiler.disable`.'
    case: |
      import random
      import torch


      @torch.compiler.disable
      def uncompiled():
          a = random.Random(0).shuffle({"c": 7})


      def program(x):
          t = x + 1
          uncompiled()
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
