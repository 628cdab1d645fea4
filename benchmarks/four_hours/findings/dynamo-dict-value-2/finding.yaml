format: 2
title: '[dynamo] `dict` gives a wrong result (''b'' instead of ''c'')'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:list
  - py:type dict
aliases:
- target: dynamo
  symptom: structure
  needs:
  - add
  - f7
  - aten:add
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: out[0]
eager: '''c'''
compiled: '''b'''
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
    function: VariableBuilder._wrap
    line: 1574
    evidence: It is cured if `istype(value, (dict, collections.defaultdict, collections.OrderedDict))` (line 1574) is taken as False. Its rarest step here is taken by 15 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardManagerWrapper.collect_diff_guard_sources.<locals>.visit_dict_manager
    line: 505
    evidence: A guess. Its rarest step here is taken by 8 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.SEQUENCE_LENGTH
    line: 3630
    evidence: A guess. Its rarest step here is taken by 10 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = list(a)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          t1 = list(a)
          return t1


      def program(x, a):
          t = x + 1
          t1 = uncompiled(a)
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out1 = run(x, {"b": 3.75, "c": 2.0})
          out2 = run(x, {"c": 2.0, "b": 3.75})
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
