format: 2
title: '[dynamo] `Random.__eq__` with `random.Random` gives a stale result (False instead of True) after the caller changes the `Random`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - Random
  - add
  - caller:calls-again
  - eq
  - aten:add
  - py:Random.__eq__
  - py:caller changes Random
  - py:random.Random
  - py:type Random
status: open
origin: fuzzer
statements: 1
where: out
eager: 'True'
compiled: 'False'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 2309
    evidence: It is cured if `is_function_or_wrapper(value)` (line 2309) is taken as True. Its rarest step here is taken by 18 of 19 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.is_supported_random_obj
    line: 2765
    evidence: A guess. Its rarest step here is taken by 18 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.__init__
    line: 2741
    evidence: A guess. Its rarest step here is taken by 18 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.tp_richcompare_impl
    line: 2175
    evidence: It is cured if `identity is not None and identity.as_python_constant()` (line 2175) is taken as True. Its rarest step here is taken by 15 of 19 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/object_protocol.py
    function: generic_richcompare
    line: 2028
    evidence: It is cured if `op == '__ne__'` (line 2028) is taken as True. Its rarest step here is taken by 15 of 19 passing neighbours.
    certainty: shown
  workaround:
    description: Move `t1 = a == b` into a function under `@torch.compiler.disable`.
    case: |
      import random
      import torch

      a = random.Random(2)


      @torch.compiler.disable
      def uncompiled(b):
          t1 = a == b
          return t1


      def program(x, b):
          t = x + 1
          t1 = uncompiled(b)
          return t1


      def make_inputs():
          x = torch.ones(2)
          b = random.Random(0)
          return x, b


      def drive(run, inputs):
          global a
          x, b = inputs
          out1 = run(x, b)
          a = b
          out2 = run(x, b)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
