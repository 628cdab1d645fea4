format: 2
title: '[dynamo] a set or dict that is mutated and then assigned to a global is stored as a copy, and the dict''s copy lacks its old keys'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - setitem
  - with:view
  - with:write
  - py:dict.__setitem__
  - py:global
  - py:type dict
aliases:
- target: dynamo
  symptom: 'alias: same object becomes separate'
  needs:
  - add
  - bitwise_or
  - with:write
  - aten:add
  - py:*
  - py:defaults
  - py:global
  - py:set.__ior__
  - py:type set
status: open
origin: fuzzer
statements: 3
where: b.structure
eager: dict of [1, 0]
compiled: dict of [0]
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
  - file: torch/_dynamo/variables/sets.py
    function: BaseSetVariable.has_new_items
    line: 196
    evidence: A guess. Its rarest step here is taken by 4 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase.STORE_GLOBAL
    line: 2629
    evidence: A guess. Its rarest step here is taken by 7 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase._global_variable
    line: 2622
    evidence: A guess. Its rarest step here is taken by 7 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.track_global_existing
    line: 1036
    evidence: A guess. Its rarest step here is taken by 7 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: _codegen_const_dict_or_set_mutation
    line: 1736
    evidence: It is cured if `var.should_reconstruct_all` (line 1736) is taken as True. Its rarest step here is taken by 3 of 9 passing neighbours.
    certainty: shown
  workaround:
    description: Move `a |= {4}` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          global b
          a |= {4}
          return a


      def program(x, a={*()}):
          a = uncompiled(a)
          global b
          b = a
          t1 = x + 1
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        add: "f32[2][1]cpu" = l_x_ + 1
        return (add,)
