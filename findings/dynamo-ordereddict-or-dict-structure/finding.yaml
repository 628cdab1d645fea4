format: 2
title: '[dynamo] `a | b` returns a plain dict when `a` is of a subclass of `OrderedDict`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - bitwise_or
  - aten:add
  - py:OrderedDict.__or__
  - py:collections.OrderedDict
  - py:type OrderedDict
  - py:type dict
  - py:type subclass of OrderedDict
status: open
origin: fuzzer
statements: 1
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
    evidence: It is cured if `reverse` (line 1247) is taken as True. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.SLOT1BIN
    line: 3073
    evidence: It is cured if `reverse` (line 3073) is taken as True. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedDictVariable._new_dict
    line: 5245
    evidence: A guess. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.call_base_method
    line: 2552
    evidence: A guess. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: DictBuiltinVariable.tp_new_impl
    line: 3387
    evidence: A guess. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return Table() | {}` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      class Table(collections.OrderedDict):
          pass


      @torch.compiler.disable
      def uncompiled():
          return Table() | {}


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/user_defined.py:UserDefinedObjectVariable.SLOT1BIN: True for reverse'
    spares:
    - torch/_dynamo/variables/user_defined.py:UserDefinedDictVariable._new_dict
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
