format: 2
title: '[dynamo] `object.__setattr__` gives a stale result (0 instead of 12) after the caller changes the `function` and changes the `object`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - a5
  - add
  - caller:calls-again
  - aten:add
  - py:caller changes function
  - py:caller changes object
  - py:object.__setattr__
status: duplicate
duplicate_of: dynamo-passes-one-object-twice-contextlib-value
note: Nothing guards that a mutated object stays distinct from the other objects that the frame reads.
origin: fuzzer
statements: 2
where: out[0]
eager: '12'
compiled: '0'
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
    evidence: A guess. Its rarest step here is taken by 11 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: _get_closure_var_hint
    line: 1164
    evidence: A guess. Its rarest step here is taken by 13 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: get_verbose_code_parts
    line: 1136
    evidence: A guess. Its rarest step here is taken by 13 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.get_guard_manager_from_source
    line: 2465
    evidence: A guess. Its rarest step here is taken by 13 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: _codegen_attribute_mutation
    line: 2027
    evidence: A guess. Its rarest step here is taken by 15 of 21 passing neighbours.
    certainty: guess
  workaround:
    description: Move `c().a = 12` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Box:
          def __init__(self, a, b):
              self.a = 0


      def enclose(value):
          return lambda: value


      @torch.compiler.disable
      def uncompiled(c):
          c().a = 12


      def program(x, c, d):
          t = x + 1
          uncompiled(c)
          t1 = d.a
          return t1


      def make_inputs():
          x = torch.ones(2)
          c = enclose(Box(0, 2))
          d = Box(0, 2)
          return x, c, d


      def drive(run, inputs):
          x, c, d = inputs
          out1 = run(x, c, d)
          c = enclose(Box(0, 2))
          d = c.__closure__[0].cell_contents
          out2 = run(x, c, d)
          return (out2,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
