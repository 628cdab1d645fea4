format: 2
title: '[dynamo] `dict.__ior__` gives a wrong result (-1 instead of 1)'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - bitwise_or
  - with:write
  - aten:add
  - py:dict.__ior__
  - py:type dict
status: duplicate
duplicate_of: dynamo-dict-value
origin: fuzzer
statements: 3
where: out['c']
eager: '1'
compiled: '-1'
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
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.nb_inplace_or_impl
    line: 986
    evidence: A guess. Its rarest step here is taken by 12 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: binary_iop1
    line: 1486
    evidence: A guess. Its rarest step here is taken by 12 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_ior
    line: 3221
    evidence: A guess. Its rarest step here is taken by 12 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.EQUALS_MATCH
    line: 3258
    evidence: A guess. Its rarest step here is taken by 4 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/hashable.py
    function: HashableTracker._maybe_constant_torch_size
    line: 141
    evidence: A guess. Its rarest step here is taken by 8 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `b |= {''c'': 1, a: -1, ''c'': 1}` into a function under `@torch.compiler.disable`.'
    case: |
      import torch

      a = "c"


      @torch.compiler.disable
      def uncompiled(b):
          b |= {"c": 1, a: -1, "c": 1}
          return b


      def program(x):
          t = x + 1
          b = {}
          b = uncompiled(b)
          return b


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
