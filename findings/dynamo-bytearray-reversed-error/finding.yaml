format: 2
title: '[dynamo] `except ValueError` misses the error of `bytearray` for an iterator with an item out of range'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: byte must be in range[..] @ torch/_dynamo/variables/builtin.py:call_function'
  needs:
  - add
  - bytearray
  - reversed
  - aten:add
  - py:bytearray
  - py:except
  - py:reversed
  - py:type reversed
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'ValueError: byte must be in range(0, 256)'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: cannot-run
  2.13.0: cannot-run
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 1182, in wrapper
    File "torch/_dynamo/symbolic_convert.py", line 4944, in CALL
    File "torch/_dynamo/symbolic_convert.py", line 4935, in _call
    File "torch/_dynamo/symbolic_convert.py", line 1822, in call_function
    File "torch/_dynamo/variables/lazy.py", line 741, in realize_and_forward
    File "torch/_dynamo/variables/builtin.py", line 3841, in call_function
  ValueError: byte must be in range(0, 256)
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builtin.py
    function: ByteArrayBuiltinVariable.call_function
    line: 3841
    evidence: The error comes through this line. It is cured if `len(args) == 0 and (not kwargs)` (line 3823) is taken as True. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_reversed
    line: 2968
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/polyfills/builtins.py
    function: _ReversedSequenceIterator.__next__
    line: 160
    evidence: It is cured if `self.index < 0` (line 160) is taken as True. Its rarest step here is taken by 3 of 11 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.do_raise
    line: 3051
    evidence: A guess. Its rarest step here is taken by 4 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/polyfills/builtins.py
    function: reversed_sequence_iterator
    line: 172
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: a = bytearray(reversed((-1,))) except ValueError: pass` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled():
          try:
              a = bytearray(reversed((-1,)))
          except ValueError:
              pass


      def program(x):
          uncompiled()
          t1 = x + 1
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/builtin.py:ByteArrayBuiltinVariable.call_function: True for len(args) == 0 and (not kwargs)'
    spares:
    - torch/_dynamo/variables/user_defined.py:UserDefinedObjectVariable.unpack_var_sequence
  stage: Dynamo's graph, or the guards and bytecode around it
