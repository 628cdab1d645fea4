format: 2
title: '[dynamo] `list(d)` and `[*d]` keep the old key order after the caller reorders the dict'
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
  - py:caller changes dict
  - py:list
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
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_extend
    line: 576
    evidence: '`list(d)` copies the keys straight out of `args[0].items` and installs no guard on them or on their order, so the list is reused for a reordered dict. It should go through `unpack_var_sequence`, which calls `install_dict_order_guard`.'
    certainty: read
  - file: torch/_dynamo/variables/builtin.py
    function: ListBuiltinVariable.call_function
    line: 3682
    evidence: A guess. Its rarest step here is taken by 22 of 27 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._wrap
    line: 1574
    evidence: It is cured if `istype(value, (dict, collections.defaultdict, collections.OrderedDict))` (line 1574) is taken as False. Its rarest step here is taken by 23 of 27 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardManagerWrapper.collect_diff_guard_sources.<locals>.visit_dict_manager
    line: 505
    evidence: A guess. Its rarest step here is taken by 15 of 27 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.SEQUENCE_LENGTH
    line: 3630
    evidence: A guess. Its rarest step here is taken by 18 of 27 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = list(a)` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      a = {"b": 1, "d": 1, "c": True}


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
          a = {"c": True, "d": 1, "b": 1}
          out2 = run(x)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
