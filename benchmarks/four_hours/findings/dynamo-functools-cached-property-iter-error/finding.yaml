format: 2
title: '[dynamo] `functools.cached_property` with `iter` and `itertools.starmap` raises ObservedTypeError "raised exception TypeError("''int'' object is not callable")"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ObservedTypeError: raised exception TypeError("''int'' object is not callable") @ torch/_dynamo/symbolic_convert.py:_raise_observed_exception'
  needs:
  - add
  - iter
  - starmap
  - aten:add
  - aten:unbind
  - py:cached_property
  - py:functools.cached_property
  - py:iter
  - py:itertools.starmap
  - py:list
  - py:type starmap
  - py:type tuple_iterator
status: open
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'ObservedTypeError: raised exception TypeError("''int'' object is not callable")'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 1938, in step
    File "torch/_dynamo/symbolic_convert.py", line 3258, in exception_handler
    File "torch/_dynamo/symbolic_convert.py", line 1933, in step
    File "torch/_dynamo/symbolic_convert.py", line 3097, in RAISE_VARARGS
    File "torch/_dynamo/symbolic_convert.py", line 3087, in do_raise
    File "torch/_dynamo/symbolic_convert.py", line 3021, in _raise_observed_exception
  ObservedTypeError: raised exception TypeError("'int' object is not callable")
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.exception_handler
    line: 3258
    evidence: The error comes through this line. Its rarest step here is taken by 5 of 15 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/functions.py
    function: LocalGeneratorObjectVariable.reconstruct
    line: 1402
    evidence: It is cured if `not self._frame_state_finished()` (line 1402) is taken as False. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.as_python_constant
    line: 3515
    evidence: A guess. Its rarest step here is taken by 8 of 15 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase._raise_observed_exception
    line: 3021
    evidence: The error comes through this line. Its rarest step here is taken by 5 of 15 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.tp_iter_impl
    line: 2171
    evidence: A guess. Its rarest step here is taken by 13 of 15 passing neighbours.
    certainty: guess
  workaround:
    description: Move `c = x + 1` into a function under `@torch.compiler.disable`.
    case: |
      import functools
      import itertools
      import torch


      class A:
          @functools.cached_property
          def a(self):
              pass


      @torch.compiler.disable
      def uncompiled(x):
          c = x + 1


      def program(x):
          b = iter(x)
          uncompiled(x)
          d = itertools.starmap(2, b)
          e = A().a
          t1 = list(b)
          t2 = list(d)
          return t1, t2


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
