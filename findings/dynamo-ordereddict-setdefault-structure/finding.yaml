format: 2
title: '[dynamo] `OrderedDict.setdefault(key, default=v)` ignores the keyword and stores None'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - OrderedDict
  - add
  - setdefault
  - aten:add
  - py:OrderedDict.setdefault
  - py:collections.OrderedDict
  - py:type OrderedDict
status: open
origin: fuzzer
statements: 1
where: out
eager: '3'
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: cannot-run
  2.13.0: cannot-run
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.dict_setdefault
    line: 890
    evidence: A guess. Its rarest step here is taken by 5 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/constant.py
    function: ConstantVariable.tp_hash_impl
    line: 334
    evidence: A guess. Its rarest step here is taken by 5 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.tp_init_impl
    line: 653
    evidence: A guess. Its rarest step here is taken by 8 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: InstructionTranslatorBase._call
    line: 4918
    evidence: It is cured if `kw_names` (line 4918) is taken as False. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: DictBuiltinVariable.call_custom_dict
    line: 3435
    evidence: A guess. Its rarest step here is taken by 8 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return collections.OrderedDict().setdefault(None, default=3)` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      @torch.compiler.disable
      def uncompiled():
          return collections.OrderedDict().setdefault(None, default=3)


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
