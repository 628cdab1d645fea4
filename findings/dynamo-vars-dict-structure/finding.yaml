format: 2
title: '[dynamo] `vars` with `dict` gives a wrong result (dict of [] instead of dict of [''b''])'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - vars
  - aten:add
  - py:__dict__
  - py:object.__setattr__
  - py:type dict
status: duplicate
duplicate_of: dynamo-new-vars-structure
note: The attributes of an object built in compiled code are lost when only its `__dict__` escapes.
origin: fuzzer
where: out.structure
eager: dict of ['b']
compiled: dict of []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_vars
    line: 1790
    evidence: A guess. Its rarest step here is taken by 4 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: DunderDictVariable.install_dict_keys_match_guard
    line: 2090
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.side_effects_table
    line: 1948
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.generic_getattr
    line: 3967
    evidence: A guess. Its rarest step here is taken by 4 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.__iter__
    line: 1993
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t2 = Box(t1, 1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Box:
          def __init__(self, a, b):
              self.b = 1


      @torch.compiler.disable
      def uncompiled(t1):
          t2 = Box(t1, 1)
          return t2


      def program(x):
          t1 = x + 1
          t2 = uncompiled(t1)
          t3 = vars(t2)
          return t3


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        add: "f32[2][1]cpu" = l_x_ + 1
        return ()
