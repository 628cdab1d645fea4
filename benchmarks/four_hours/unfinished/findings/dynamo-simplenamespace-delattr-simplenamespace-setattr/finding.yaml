format: 2
title: '[dynamo] an attribute that is deleted and set again keeps its old place in `__dict__`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:SimpleNamespace.__delattr__
  - py:SimpleNamespace.__setattr__
  - py:del
  - py:type SimpleNamespace
  - py:types.SimpleNamespace
status: open
origin: fuzzer
statements: 3
where: inputs[1].__reduce_ex__(4)[2].structure
eager: dict of ['b', 'a']
compiled: dict of ['a', 'b']
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: cannot-run
  2.13.0: cannot-run
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.__contains__
    line: 1981
    evidence: A guess. Its rarest step here is taken by 6 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: object_generic_setattr_str
    line: 2940
    evidence: A guess. Its rarest step here is taken by 6 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: _codegen_attribute_mutation
    line: 2027
    evidence: A guess. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.get_value___dict__
    line: 1905
    evidence: A guess. Its rarest step here is taken by 6 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: DunderDictVariable.contains
    line: 2049
    evidence: A guess. Its rarest step here is taken by 6 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `del c.a` into a function under `@torch.compiler.disable`.
    case: |
      import types
      import torch


      @torch.compiler.disable
      def uncompiled(c):
          del c.a


      def program(x, c):
          t = x + 1
          uncompiled(c)
          c.a = 1
          return


      def make_inputs():
          x = torch.ones(2)
          c = types.SimpleNamespace(a=1, b=2)
          return x, c
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
