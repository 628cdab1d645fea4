format: 2
title: '[dynamo] with dynamic shapes, the `IndexError` of `x.size(i)` skips the program''s `except`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: IndexError: Dimension out of range (expected to be in range of [..], but got N) @ torch/_dynamo/variables/tensor.py:_method_size_stride'
  needs:
  - add
  - set:dynamic
  - aten:add
  - py:Tensor.size
  - py:except
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'IndexError: Dimension out of range (expected to be in range of [-1, 0], but got 2)'
ladder:
  dynamo: 'raises otherwise: IndexError'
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
    File "torch/_dynamo/symbolic_convert.py", line 4935, in _call
    File "torch/_dynamo/symbolic_convert.py", line 1822, in call_function
    File "torch/_dynamo/variables/misc.py", line 1660, in call_function
    File "torch/_dynamo/variables/tensor.py", line 1277, in call_method
    File "torch/_dynamo/variables/tensor.py", line 1361, in method_size
    File "torch/_dynamo/variables/tensor.py", line 1425, in _method_size_stride
  IndexError: Dimension out of range (expected to be in range of [-1, 0], but got 2)
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable._method_size_stride
    line: 1425
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_size
    line: 1361
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.valid_size
    line: 1164
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.call_method
    line: 1277
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: _automatic_dynamic
    line: 5559
    evidence: A guess. Its rarest step here is taken by 5 of 7 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: a = x.size(2) except IndexError: a = x + 1` into a function under `@torch.compiler.disable`.'
    case: |
      import torch

      SETTINGS = {"dynamic": True}


      @torch.compiler.disable
      def uncompiled(x):
          try:
              a = x.size(2)
          except IndexError:
              a = x + 1


      def program(x):
          uncompiled(x)
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
