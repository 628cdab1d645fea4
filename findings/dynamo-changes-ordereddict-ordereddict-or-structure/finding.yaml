format: 2
title: '[dynamo] `a | d` and `{**d}` keep the old key order after the caller reorders `d`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - bitwise_or
  - caller:calls-again
  - aten:add
  - py:dict.__or__
  - py:type dict
aliases:
- target: dynamo
  symptom: structure
  needs:
  - OrderedDict
  - add
  - bitwise_or
  - caller:calls-again
  - aten:add
  - py:OrderedDict.__or__
  - py:caller changes OrderedDict
  - py:collections.OrderedDict
  - py:type OrderedDict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: dict of ['d', 'b']
compiled: dict of ['b', 'd']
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
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.DICT_KEYS_MATCH
    line: 3903
    evidence: It is cured if `value is torch.utils._pytree.SUPPORTED_NODES` (line 3903) is taken as True. Its rarest step here is taken by 8 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.guard_on_dict_keys_and_ignore_order
    line: 1701
    evidence: A guess. Its rarest step here is taken by 7 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: OrderedDictVariable.nb_or_impl
    line: 1247
    evidence: It is cured if `reverse` (line 1247) is taken as True. Its rarest step here is taken by 13 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: _dict_items_and_order
    line: 993
    evidence: A guess. Its rarest step here is taken by 12 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.dict_copy
    line: 707
    evidence: A guess. Its rarest step here is taken by 13 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = collections.OrderedDict() | a` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          t1 = collections.OrderedDict() | a
          return t1


      def program(x, a):
          t = x + 1
          t1 = uncompiled(a)
          return t1


      def make_inputs():
          x = torch.ones(2)
          a = collections.OrderedDict([("b", 4), ("d", 0)])
          return x, a


      def drive(run, inputs):
          x, a = inputs
          out1 = run(x, a)
          a = type(a)(reversed(a.items()))
          out2 = run(x, a)
          return out2
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
