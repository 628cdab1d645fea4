format: 2
title: '[dynamo] `object.__setattr__` makes the result None instead of a tensor after the caller changes the `object` and passes one object twice'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller changes object
  - py:caller passes one object twice
  - py:object.__setattr__
status: duplicate
duplicate_of: dynamo-passes-one-object-twice-contextlib-value
origin: fuzzer
statements: 2
where: out[0]
eager: '[1, 1]'
compiled: None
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
  - file: torch/_dynamo/side_effects.py
    function: _codegen_attribute_mutation
    line: 2027
    evidence: A guess. Its rarest step here is taken by 12 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.__init__
    line: 2424
    evidence: A guess. Its rarest step here is taken by 18 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.NONE_MATCH
    line: 2945
    evidence: A guess. Its rarest step here is taken by 9 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.as_python_constant
    line: 2485
    evidence: A guess. Its rarest step here is taken by 12 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.store_attr
    line: 588
    evidence: A guess. Its rarest step here is taken by 16 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a.a = x` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Box:
          def __init__(self):
              self.a = None


      @torch.compiler.disable
      def uncompiled(a, x):
          a.a = x


      def program(x, a, b):
          t = x + 1
          uncompiled(a, x)
          t1 = b.a
          return t1


      def make_inputs():
          x = torch.ones(2)
          a = Box()
          b = Box()
          return x, a, b


      def drive(run, inputs):
          x, a, b = inputs
          out1 = run(x, a, b)
          a = Box()
          b = a
          out2 = run(x, a, b)
          return (out2,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
