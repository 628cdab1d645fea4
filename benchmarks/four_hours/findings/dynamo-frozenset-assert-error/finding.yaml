format: 2
title: '[dynamo] `frozenset` with `assert` and `dict` raises TypeError "unhashable type: ''set''"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: unhashable type: ''set'' @ torch/_dynamo/variables/dicts.py:<dictcomp>'
  needs:
  - add
  - frozenset
  - aten:add
  - py:assert
  - py:frozenset
  - py:type dict
  - py:type frozenset
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'TypeError: unhashable type: ''set'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 1933, in step
    File "torch/_dynamo/symbolic_convert.py", line 963, in inner
    File "torch/_dynamo/utils.py", line 1644, in proxy_args_kwargs
    File "torch/_dynamo/utils.py", line 1644, in <genexpr>
    File "torch/_dynamo/variables/dicts.py", line 233, in as_proxy
    File "torch/_dynamo/variables/dicts.py", line 233, in <dictcomp>
  TypeError: unhashable type: 'set'
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.as_proxy
    line: 233
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/symbolic_convert.py
    function: _detect_and_normalize_assert_statement
    line: 634
    evidence: It is cured if `cur_insts == assert_insts` (line 634) is taken as False. Its rarest step here is taken by 4 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/symbolic_convert.py
    function: generic_jump.<locals>.inner
    line: 963
    evidence: The error comes through this line. Its rarest step here is taken by 2 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/utils.py
    function: proxy_args_kwargs
    line: 1644
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/sets.py
    function: BaseSetVariable.as_proxy
    line: 173
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  workaround:
    description: 'Move `assert {frozenset(): 2.0, 1: x}, ''why''` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          assert {frozenset(): 2.0, 1: x}, "why"


      def program(x):
          t = x + 1
          uncompiled(x)
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/symbolic_convert.py:_detect_and_normalize_assert_statement: False for cur_insts == assert_insts'
    spares:
    - torch/_dynamo/variables/dicts.py:ConstDictVariable.as_proxy
  stage: Dynamo's graph, or the guards and bytecode around it
