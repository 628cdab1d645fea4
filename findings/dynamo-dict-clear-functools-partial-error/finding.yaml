format: 2
title: '[dynamo] `partial.keywords` is an untracked copy: `clear()` raises "mutation_type is None", and an assignment to an item is lost'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: mutation_type is None for ConstDictVariable[..] in check_allowed_side_effect @ torch/_dynamo/side_effects.py:check_allowed_side_effect'
  needs:
  - add
  - clear
  - partial
  - aten:add
  - py:defaults
  - py:dict.clear
  - py:functools.partial
  - py:partial.keywords
  - py:type dict
  - py:type partial
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: mutation_type is None for ConstDictVariable() in check_allowed_side_effect'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/misc.py", line 1734, in call_function
    File "torch/_dynamo/variables/base.py", line 2655, in call_method
    File "torch/_dynamo/variables/base.py", line 432, in __call__
    File "torch/_dynamo/variables/dicts.py", line 831, in dict_clear
    File "torch/_dynamo/side_effects.py", line 1174, in mutation
    File "torch/_dynamo/side_effects.py", line 541, in check_allowed_side_effect
  AssertionError: mutation_type is None for ConstDictVariable() in check_allowed_side_effect
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.check_allowed_side_effect
    line: 541
    evidence: The error comes through this line. It is cured if `item.mutation_type is None` (line 540) is taken as False. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.dict_clear
    line: 831
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/functions.py
    function: FunctoolsPartialVariable.__init__
    line: 4026
    evidence: A guess. Its rarest step here is taken by 5 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: FunctoolsPartialVariable._get_keywords
    line: 4084
    evidence: A guess. Its rarest step here is taken by 5 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedClassVariable.call_function
    line: 1806
    evidence: A guess. Its rarest step here is taken by 5 of 9 passing neighbours.
    certainty: guess
  workaround:
    description: Move `functools.partial(mix).keywords.clear()` into a function under `@torch.compiler.disable`.
    case: |
      import functools
      import torch


      def mix(*, c=3):
          pass


      @torch.compiler.disable
      def uncompiled():
          functools.partial(mix).keywords.clear()


      def program(x):
          t = x + 1
          uncompiled()
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/side_effects.py:SideEffects.check_allowed_side_effect: False for item.mutation_type is None'
  stage: Dynamo's graph, or the guards and bytecode around it
