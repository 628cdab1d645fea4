format: 2
title: '[dynamo] `list.index` of a missing closure raises an internal error that skips `except ValueError`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ClosureConversionError: failed to convert closure cell to Python constant @ torch/_dynamo/variables/functions.py:_get_function_impl'
  needs:
  - add
  - index
  - aten:add
  - py:except
  - py:list.index
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ClosureConversionError: failed to convert closure cell to Python constant'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/lists.py", line 490, in _index_or_raise
    File "torch/_dynamo/variables/lists.py", line 490, in <listcomp>
    File "torch/_dynamo/variables/base.py", line 3636, in guarded_method
    File "torch/_dynamo/variables/functions.py", line 2500, in as_python_constant
    File "torch/_dynamo/variables/functions.py", line 2540, in get_function
    File "torch/_dynamo/variables/functions.py", line 2613, in _get_function_impl
  ClosureConversionError: failed to convert closure cell to Python constant
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/functions.py
    function: NestedUserFunctionVariable._get_function_impl
    line: 2613
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable._index_or_raise
    line: 490
    evidence: The error comes through this line. Its rarest step here is taken by 3 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_index
    line: 514
    evidence: A guess. Its rarest step here is taken by 3 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: NestedUserFunctionVariable.as_python_constant
    line: 2500
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/functions.py
    function: NestedUserFunctionVariable.get_function
    line: 2540
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: shown
  workaround:
    description: 'Move `try: a = [].index(lambda: x) except ValueError: pass` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          try:
              a = [].index(lambda: x)
          except ValueError:
              pass


      def program(x):
          t = x + 1
          uncompiled(x)
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
