format: 2
title: '[dynamo] `OrderedDict.__or__` with `torch.graph_break` and `subclass of OrderedDict` gives a wrong result (dict of [] instead of Table of [])'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - bitwise_or
  - graph_break
  - aten:add
  - py:OrderedDict.__or__
  - py:collections.OrderedDict
  - py:torch.graph_break
  - py:type OrderedDict
  - py:type subclass of OrderedDict
status: duplicate
duplicate_of: dynamo-ordereddict-or-dict-structure
note: OrderedDictVariable.nb_or_impl copies the left operand with dict_copy instead of calling its class.
origin: fuzzer
statements: 4
where: out.structure
eager: Table of []
compiled: dict of []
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
  - file: torch/_dynamo/variables/dicts.py
    function: OrderedDictVariable.nb_or_impl
    line: 1247
    evidence: It is cured if `reverse` (line 1247) is taken as True. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedDictVariable._new_dict
    line: 5245
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.call_base_method
    line: 2552
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.SLOT1BIN
    line: 3070
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.nb_or_impl
    line: 3212
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  workaround:
    description: Move `b = a | a` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      class Table(collections.OrderedDict):
          pass


      @torch.compiler.disable
      def uncompiled(a):
          b = a | a
          return b


      def program(x):
          a = Table()
          t = x + 1
          b = uncompiled(a)
          torch._dynamo.graph_break()
          return b


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
