format: 2
title: '[dynamo] `OrderedDict` gives a stale result (''b'' instead of ''a'') after the caller changes the `OrderedDict` and changes the `bool`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - caller:write
  - aten:add
  - py:caller changes OrderedDict
  - py:caller changes bool
  - py:collections.OrderedDict
  - py:list
  - py:type OrderedDict
status: duplicate
duplicate_of: dynamo-changes-dict-dict-value
note: list_extend reads a dict's keys without guarding them or their order.
origin: fuzzer
statements: 1
where: out[0]
eager: '''a'''
compiled: '''b'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/builtin.py
    function: ListBuiltinVariable.call_function
    line: 3682
    evidence: A guess. Its rarest step here is taken by 14 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_extend
    line: 566
    evidence: It is cured if `isinstance(args[0], (ConstDictVariable, SetVariable, FrozensetVariable, DictKeySetVariable, OrderedS` (line 566) is taken as False. Its rarest step here is taken by 15 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: _dict_items_and_order
    line: 993
    evidence: A guess. Its rarest step here is taken by 15 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1574
    evidence: It is cured if `istype(value, (dict, collections.defaultdict, collections.OrderedDict))` (line 1574) is taken as False. Its rarest step here is taken by 15 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardManagerWrapper.collect_diff_guard_sources.<locals>.visit_dict_manager
    line: 505
    evidence: A guess. Its rarest step here is taken by 10 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = list(c)` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      @torch.compiler.disable
      def uncompiled(c):
          t1 = list(c)
          return t1


      def program(x, c):
          t = x + 1
          t1 = uncompiled(c)
          return t1


      def make_inputs():
          x = torch.ones(2)
          c = collections.OrderedDict(b=False, a=None)
          return x, c


      def drive(run, inputs):
          x, c = inputs
          out1 = run(x, c)
          c["b"] = c.pop("b")
          out2 = run(x, c)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
