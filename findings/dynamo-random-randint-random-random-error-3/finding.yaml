format: 2
title: '[dynamo] `Random.randint` with `random.Random` raises ValueError "non-integer arg 1 for randrange()"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: non-integer arg N for randrange[..] @ torch/_dynamo/variables/user_defined.py:call_random_fn'
  needs:
  - Random
  - add
  - randint
  - aten:add
  - py:Random.randint
  - py:except
  - py:random.Random
  - py:type Random
status: duplicate
duplicate_of: dynamo-random-randint-random-random-error
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ValueError: non-integer arg 1 for randrange()'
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
    File "torch/_dynamo/variables/base.py", line 432, in __call__
    File "torch/_dynamo/variables/misc.py", line 2938, in _randint
    File "torch/_dynamo/variables/misc.py", line 2906, in _call_random
    File "torch/_dynamo/variables/user_defined.py", line 2371, in call_random_fn
    File "random.py", line 362, in randint
    File "random.py", line 301, in randrange
  ValueError: non-integer arg 1 for randrange()
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/user_defined.py
    function: call_random_fn
    line: 2371
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable._call_random
    line: 2906
    evidence: The error comes through this line. Its rarest step here is taken by 2 of 8 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable._randint
    line: 2938
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.is_supported_random_obj
    line: 2765
    evidence: A guess. Its rarest step here is taken by 2 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.__init__
    line: 2741
    evidence: A guess. Its rarest step here is taken by 2 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: b = a.randint(0.5, 3) except ValueError: pass` into a function under `@torch.compiler.disable`.'
    case: |
      import random
      import torch

      a = random.Random(3)


      @torch.compiler.disable
      def uncompiled():
          try:
              b = a.randint(0.5, 3)
          except ValueError:
              pass


      def program(x):
          t = x + 1
          uncompiled()
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
