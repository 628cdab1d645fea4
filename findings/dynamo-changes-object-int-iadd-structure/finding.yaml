format: 2
title: '[dynamo] `int.__iadd__` gives a stale result (''raised'' instead of None) after the caller changes the `object`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - with:write
  - aten:add
  - py:caller changes object
  - py:except
  - py:int.__iadd__
  - py:object.__setattr__
status: duplicate
duplicate_of: dynamo-changes-simplenamespace-simplenamespace-setattr-int
note: The last step of the attribute lookup in variables/user_defined.py raises AttributeError without guarding that the name is absent.
origin: fuzzer
statements: 5
where: out
eager: None
compiled: '''raised'''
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
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.generic_getattr
    line: 4060
    evidence: A guess. Its rarest step here is taken by 11 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/exception.py
    function: _KwargAttrExceptionVariable.__init__
    line: 552
    evidence: A guess. Its rarest step here is taken by 11 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.call_getattr_fallback
    line: 4462
    evidence: A guess. Its rarest step here is taken by 11 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.__init__
    line: 2424
    evidence: A guess. Its rarest step here is taken by 11 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 2767
    evidence: A guess. Its rarest step here is taken by 11 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `try: c.c += 0 d = None except AttributeError: d = ''raised''` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      class Slotted:
          def __init__(self, a, b):
              pass


      @torch.compiler.disable
      def uncompiled(c):
          try:
              c.c += 0
              d = None
          except AttributeError:
              d = "raised"
          return d


      def program(x, c):
          t = x + 1
          d = uncompiled(c)
          return d


      def make_inputs():
          x = torch.ones(2)
          c = Slotted(7, 2)
          return x, c


      def drive(run, inputs):
          x, c = inputs
          out1 = run(x, c)
          c.c = x
          out2 = run(x, c)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
