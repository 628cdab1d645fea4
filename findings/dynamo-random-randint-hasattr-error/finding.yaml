format: 2
title: '[dynamo] `hasattr` on the result of `random.randint` raises "name ''random_value_0'' is not defined" while building guards'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: NameError: name ''NAME'' is not defined @ torch/_guards.py:get_value'
  needs:
  - Random
  - add
  - hasattr
  - randint
  - aten:add
  - py:Random.randint
  - py:hasattr
  - py:random.Random
  - py:type Random
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'NameError: name ''random_value_0'' is not defined'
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
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/guards.py", line 6219, in __init__
    File "torch/_dynamo/guards.py", line 6577, in build_guards
    File "torch/_guards.py", line 388, in create
    File "torch/_dynamo/guards.py", line 2600, in HASATTR
    File "torch/_dynamo/guards.py", line 2543, in get
    File "torch/_guards.py", line 1496, in get_value
  NameError: name 'random_value_0' is not defined
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_guards.py
    function: Source.get_value
    line: 1496
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.call_obj_hasattr
    line: 943
    evidence: It is cured if `self.source and self.source.subguards_allowed()` (line 943) is taken as False. Its rarest step here is taken by 3 of 12 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.HASATTR
    line: 2600
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/output_graph.py
    function: OutputGraph.compile_subgraph
    line: 2440
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.get
    line: 2543
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  workaround:
    description: Move `a = hasattr(random.Random(1).randint(1, 99), 'keys')` into a function under `@torch.compiler.disable`.
    case: |
      import random
      import torch


      @torch.compiler.disable
      def uncompiled():
          a = hasattr(random.Random(1).randint(1, 99), "keys")


      def program(x):
          uncompiled()
          t1 = x + 1
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/tensor.py:TensorVariable.call_obj_hasattr: False for self.source and self.source.subguards_allowed()'
    spares:
    - torch/_guards.py:Guard.__str__
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        add: "f32[2][1]cpu" = l_x_ + 1
        return (add,)
