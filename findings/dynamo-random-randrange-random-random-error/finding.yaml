format: 2
title: '[dynamo] `Random.randrange` with `random.Random` raises ValueError "invalid literal for int() with base 10: ''d''"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: invalid literal for int[..] with base N: ''d'' @ torch/_dynamo/variables/misc.py:_call_random'
  needs:
  - Random
  - add
  - randrange
  - aten:add
  - py:Random.randrange
  - py:except
  - py:random.Random
  - py:type Random
status: duplicate
duplicate_of: dynamo-random-randint-random-random-error
note: RandomVariable._call_random makes its own draw while tracing and lets the error escape.
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ValueError: invalid literal for int() with base 10: ''d'''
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
    File "torch/_dynamo/variables/misc.py", line 1734, in call_function
    File "torch/_dynamo/variables/base.py", line 2655, in call_method
    File "torch/_dynamo/variables/base.py", line 432, in __call__
    File "torch/_dynamo/variables/misc.py", line 2946, in _randrange
    File "torch/_dynamo/variables/misc.py", line 2917, in _call_random
    File "random.py", line 297, in randrange
  ValueError: invalid literal for int() with base 10: 'd'
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable._call_random
    line: 2917
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable._randrange
    line: 2946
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
  workaround:
    description: 'Move `try: a = random.Random(2).randrange(''d'') except ValueError: pass` into a function under `@torch.compiler.disable`.'
    case: |
      import random
      import torch


      @torch.compiler.disable
      def uncompiled():
          try:
              a = random.Random(2).randrange("d")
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
