format: 2
title: '[dynamo] `dataclass.__dict__` with `dict.setdefault` gives a wrong state after the call ([0.5, 0.5] instead of [1, 1])'
target: dynamo
kind: mutation
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - setdefault
  - aten:add
  - py:__dict__
  - py:dataclasses.dataclass
  - py:dict.setdefault
  - py:type dataclass
  - py:type dict
status: duplicate
duplicate_of: dynamo-changes-nonetype-simplenamespace-dict-dict-value
note: '`setdefault` relies on DunderDictVariable.install_dict_keys_match_guard, which does nothing, so the write is replayed once the key exists.'
origin: fuzzer
statements: 2
where: b.d (round 2)
eager: '[1, 1]'
compiled: '[0.5, 0.5]'
evidence: 'Distance from float64: eager 0, target 0.5.'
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
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.dict_setdefault
    line: 911
    evidence: A guess. Its rarest step here is taken by 6 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.__setitem__
    line: 1971
    evidence: A guess. Its rarest step here is taken by 7 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: _codegen_attribute_mutation
    line: 2027
    evidence: A guess. Its rarest step here is taken by 2 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: SideEffectsProxyDict.get_value___dict__
    line: 1905
    evidence: A guess. Its rarest step here is taken by 9 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.store_instance_dict_attr
    line: 622
    evidence: A guess. Its rarest step here is taken by 7 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = b.__dict__` into a function under `@torch.compiler.disable`.
    case: |
      import dataclasses
      import torch


      @dataclasses.dataclass()
      class Record:
          a: object


      b = Record(12)


      @torch.compiler.disable
      def uncompiled():
          t1 = b.__dict__
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          t1.setdefault("d", x)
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
