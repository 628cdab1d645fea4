format: 2
title: '[dynamo] `dict` gives a stale result (''b'' instead of ''a'') after the caller changes the `dict` and changes the `int`'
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
  - py:caller changes dict
  - py:caller changes int
  - py:list
  - py:type dict
status: open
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_extend
    line: 566
    evidence: It is cured if `isinstance(args[0], (ConstDictVariable, SetVariable, FrozensetVariable, DictKeySetVariable, OrderedS` (line 566) is taken as False. Its rarest step here is taken by 17 of 21 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: ListBuiltinVariable.call_function
    line: 3682
    evidence: A guess. Its rarest step here is taken by 16 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1574
    evidence: It is cured if `istype(value, (dict, collections.defaultdict, collections.OrderedDict))` (line 1574) is taken as False. Its rarest step here is taken by 17 of 21 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.SEQUENCE_LENGTH
    line: 3630
    evidence: A guess. Its rarest step here is taken by 12 of 21 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardManagerWrapper.collect_diff_guard_sources.<locals>.visit_dict_manager
    line: 505
    evidence: A guess. Its rarest step here is taken by 12 of 21 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = list(a)` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      a = {"b": 1, "a": 0}


      @torch.compiler.disable
      def uncompiled():
          t1 = list(a)
          return t1


      def program(x):
          t = x + 1
          t1 = uncompiled()
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)


      def drive(run, inputs):
          global a
          (x,) = inputs
          out1 = run(x)
          a["b"] = a.pop("b")
          out2 = run(x)
          return out2
  cure:
    knock_out: 'branch: torch/_dynamo/variables/lists.py:BaseListVariable.list_extend: False for isinstance(args[0], (ConstDictVariable, SetVariable, FrozensetVariable, DictKeySetVariable, OrderedSetVariable))'
    spares:
    - torch/_dynamo/variables/lists.py:BaseListVariable.list_extend.<locals>.<listcomp>
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
