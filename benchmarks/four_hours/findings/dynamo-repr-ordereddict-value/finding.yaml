format: 2
title: '[dynamo] `repr` with `OrderedDict` and `subclass of OrderedDict` gives a wrong result (''OrderedDict()'' instead of ''Table()'')'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - repr
  - aten:add
  - py:collections.OrderedDict
  - py:repr
  - py:type OrderedDict
  - py:type subclass of OrderedDict
status: open
origin: fuzzer
statements: 1
where: out
eager: '''Table()'''
compiled: '''OrderedDict()'''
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
  - file: torch/_dynamo/variables/dicts.py
    function: OrderedDictVariable.tp_repr_impl
    line: 1225
    evidence: A guess. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedObjectVariable.tp_repr_impl
    line: 2607
    evidence: A guess. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: OrderedDictVariable._ordered_dict_repr
    line: 1203
    evidence: A guess. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: DictBuiltinVariable.tp_new_impl
    line: 3387
    evidence: A guess. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: repr_guard
    line: 513
    evidence: A guess. Its rarest step here is taken by 4 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return repr(Table())` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      class Table(collections.OrderedDict):
          pass


      @torch.compiler.disable
      def uncompiled():
          return repr(Table())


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
