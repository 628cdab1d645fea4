format: 2
title: '[dynamo] `Random.randint` with `int.__xor__` and `random.Random` gives a wrong result (NotImplementedType instead of 0)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - Random
  - __xor_
  - add
  - randint
  - aten:add
  - py:Random.randint
  - py:int.__xor__
  - py:random.Random
  - py:type Random
  - py:type method-wrapper
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: '0'
compiled: NotImplementedType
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
  - file: torch/_dynamo/output_graph.py
    function: OutputGraph.compile_subgraph
    line: 2440
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/output_graph.py
    function: _get_gen_rand_values_fn.<locals>._gen_rand_values
    line: 367
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable._randint
    line: 2938
    evidence: A guess. Its rarest step here is taken by 6 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/misc.py
    function: RandomVariable._call_random
    line: 2918
    evidence: A guess. Its rarest step here is taken by 6 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: call_random_fn
    line: 2366
    evidence: A guess. Its rarest step here is taken by 6 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return 8 .__xor__(random.Random(2).randint(1, 99))` into a function under `@torch.compiler.disable`.
    case: |
      import random
      import torch


      @torch.compiler.disable
      def uncompiled():
          return 8 .__xor__(random.Random(2).randint(1, 99))


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
