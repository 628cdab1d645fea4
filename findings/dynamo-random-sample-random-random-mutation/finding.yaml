format: 2
title: '[dynamo] `Random.sample` is drawn once while tracing, so later calls repeat it and reset the generator''s state'
target: dynamo
kind: mutation
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - Random
  - add
  - sample
  - aten:add
  - py:Random.sample
  - py:random.Random
  - py:type Random
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197085
origin: fuzzer
statements: 2
where: a.__reduce_ex__(4)[2][1][624] (round 2)
eager: '16'
compiled: '8'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/side_effects.py
    function: _codegen_random_mutation
    line: 2221
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.wrap_state
    line: 2798
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.check_state
    line: 2784
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/side_effects.py
    function: _codegen_random_mutation.<locals>.gen_fn
    line: 2232
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.is_supported_random_obj
    line: 2765
    evidence: A guess. Its rarest step here is taken by 4 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Move `b = a.sample([1, 1.0, True, 0], 4)` into a function under `@torch.compiler.disable`.
    case: |
      import random
      import torch

      a = random.Random(2)


      @torch.compiler.disable
      def uncompiled():
          b = a.sample([1, 1.0, True, 0], 4)


      def program(x):
          t = x + 1
          uncompiled()
          return 1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
