format: 2
title: '[dynamo] `dict.keys` with `list.__and__` and `dict_keys` gives a wrong result (2 instead of 2.0)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - bitwise_and
  - keys
  - aten:add
  - py:dict.keys
  - py:list.__and__
  - py:type dict
  - py:type dict_keys
  - py:type set
status: open
origin: fuzzer
statements: 1
where: sorted(out, key=repr)[0]
eager: '2.0'
compiled: '2'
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
  - file: torch/_dynamo/variables/sets.py
    function: SetVariable.intersection_update
    line: 676
    evidence: A guess. Its rarest step here is taken by 7 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: DictKeysVariable.python_type
    line: 1609
    evidence: A guess. Its rarest step here is taken by 8 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: generic_richcompare
    line: 2006
    evidence: A guess. Its rarest step here is taken by 4 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: DictViewVariable.nb_and_impl
    line: 1578
    evidence: A guess. Its rarest step here is taken by 8 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/sets.py
    function: SetVariable.update
    line: 724
    evidence: A guess. Its rarest step here is taken by 7 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `return [2.0] & {2: 0.125}.keys()` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled():
          return [2.0] & {2: 0.125}.keys()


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
