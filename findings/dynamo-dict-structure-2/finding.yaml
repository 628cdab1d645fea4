format: 2
title: '[dynamo] `*` with `dict` gives a wrong result (tuple of 0 instead of tuple of 1)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:*
  - py:type dict
status: duplicate
duplicate_of: dynamo-changes-dict-dict-value
note: list_extend reads a dict's keys without guarding them or their order.
origin: fuzzer
statements: 1
where: out.structure
eager: tuple of 1
compiled: tuple of 0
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
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1583
    evidence: It is cured if `not all_const` (line 1583) is taken as True. Its rarest step here is taken by 9 of 11 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_extend
    line: 566
    evidence: It is cured if `isinstance(args[0], (ConstDictVariable, SetVariable, FrozensetVariable, DictKeySetVariable, OrderedS` (line 566) is taken as False. Its rarest step here is taken by 9 of 11 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.TYPE_MATCH
    line: 2690
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: get_verbose_code_parts
    line: 1141
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: _dict_items_and_order
    line: 992
    evidence: A guess. Its rarest step here is taken by 9 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return (*a,)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          return (*a,)


      def program(x, a):
          t = x + 1
          return uncompiled(a)


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x, {})
          out2 = run(x, {"c": None})
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
