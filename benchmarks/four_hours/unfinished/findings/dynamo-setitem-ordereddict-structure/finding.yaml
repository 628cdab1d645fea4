format: 2
title: '[dynamo] constructing an `OrderedDict` subclass bypasses its `__setitem__`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:__setitem__
  - py:collections.OrderedDict
  - py:type OrderedDict
  - py:type subclass of OrderedDict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: Table of []
compiled: Table of [3]
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/user_defined.py
    function: UserDefinedDictVariable.tp_init_impl
    line: 5270
    evidence: '`OrderedDict.__init__` is treated like `dict.__init__` and fills the storage directly. For a subclass of `OrderedDict` each item should be stored through the subclass''s `__setitem__`.'
    certainty: read
  - file: torch/_dynamo/side_effects.py
    function: _codegen_user_defined_dict_mutation
    line: 1810
    evidence: A guess. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.dict_update
    line: 851
    evidence: It is cured if `args` (line 851) is taken as False. Its rarest step here is taken by 5 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.reconstruct_kvs_into_new_dict
    line: 437
    evidence: It is cured if `self.is_new_item(item, value) or self.should_reconstruct_all` (line 437) is taken as False. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/side_effects.py
    function: _codegen_attribute_mutation
    line: 2017
    evidence: It is cured if `isinstance(var, variables.UserDefinedDictVariable) and var.has_new_items()` (line 2017) is taken as False. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: shown
  workaround:
    description: Move `return Table([(3, 1)])` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      class Table(collections.OrderedDict):
          def __setitem__(self, key, value):
              pass


      @torch.compiler.disable
      def uncompiled():
          return Table([(3, 1)])


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/side_effects.py:_codegen_attribute_mutation: False for isinstance(var, variables.UserDefinedDictVariable) and var.has_new_items()'
    spares:
    - torch/_dynamo/side_effects.py:_codegen_user_defined_dict_mutation
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
