format: 2
title: '[dynamo] `dict.__getitem__` gives a stale result (4 instead of 1) after the caller changes the `dict` and changes the `object`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - getitem
  - input:aliased
  - input:view
  - with:view
  - aten:add
  - py:caller changes dict
  - py:caller changes object
  - py:dict.__getitem__
  - py:object.__setattr__
  - py:type dict
status: duplicate
duplicate_of: dynamo-passes-one-object-twice-contextlib-value
note: Nothing guards that two objects stay two.
origin: fuzzer
statements: 2
where: out[0]
eager: '1'
compiled: '4'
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
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symint
    line: 3958
    evidence: A guess. Its rarest step here is taken by 9 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lazy.py
    function: LazyConstantVariable.is_tensor
    line: 490
    evidence: A guess. Its rarest step here is taken by 10 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.__init__
    line: 2424
    evidence: A guess. Its rarest step here is taken by 20 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1641
    evidence: A guess. Its rarest step here is taken by 18 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.EQUALS_MATCH
    line: 3258
    evidence: A guess. Its rarest step here is taken by 9 of 20 passing neighbours.
    certainty: guess
  workaround:
    description: Move `c['a'].a = 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Box:
          def __init__(self, a, b):
              self.a = 4


      @torch.compiler.disable
      def uncompiled(c):
          c["a"].a = 1


      def program(x, c, d):
          uncompiled(c)
          e = x + 1
          t1 = d.a
          return t1


      def make_inputs():
          x = torch.ones(2)
          c = {"a": Box(4, x)}
          d = Box(4, x)
          return x, c, d


      def drive(run, inputs):
          x, c, d = inputs
          out1 = run(x, c, d)
          c = {"a": Box(4, x)}
          d = c["a"]
          out2 = run(x, c, d)
          return (out2,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        e: "f32[2][1]cpu" = l_x_ + 1
        return ()
