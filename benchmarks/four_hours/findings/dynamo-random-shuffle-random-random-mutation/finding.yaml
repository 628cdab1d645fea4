format: 2
title: '[dynamo] `Random.shuffle` with `random.Random` gives a wrong state after the call (5 instead of 6)'
target: dynamo
kind: mutation
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - Random
  - add
  - shuffle
  - aten:add
  - py:Random.shuffle
  - py:random.Random
  - py:type Random
status: open
origin: fuzzer
statements: 2
where: a.__reduce_ex__(4)[2][1][624] (round 2)
eager: '6'
compiled: '5'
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
  - file: torch/_dynamo/side_effects.py
    function: _codegen_random_mutation
    line: 2221
    evidence: A guess. Its rarest step here is taken by 2 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.wrap_state
    line: 2798
    evidence: A guess. Its rarest step here is taken by 2 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.shuffle
    line: 2854
    evidence: A guess. Its rarest step here is taken by 7 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable.is_supported_random_obj
    line: 2765
    evidence: A guess. Its rarest step here is taken by 7 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: _codegen_random_mutation.<locals>.gen_fn
    line: 2232
    evidence: A guess. Its rarest step here is taken by 2 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a.shuffle([4, 12])` into a function under `@torch.compiler.disable`.
    case: |
      import random
      import torch

      a = random.Random(2)


      @torch.compiler.disable
      def uncompiled():
          a.shuffle([4, 12])


      def program(x):
          t = x + 1
          uncompiled()
          return


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
