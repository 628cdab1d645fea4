format: 2
title: '[dynamo] `OrderedDict.items` with `repr` and `odict_items` gives a wrong result (''dict_items([])'' instead of ''odict_items([])'')'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - OrderedDict
  - add
  - items
  - repr
  - aten:add
  - py:OrderedDict.items
  - py:collections.OrderedDict
  - py:repr
  - py:type OrderedDict
  - py:type odict_items
status: duplicate
duplicate_of: dynamo-ordereddict-keys-repr-value
note: DictViewVariable.tp_repr_impl prints the name of a plain dict's view for an OrderedDict too.
origin: fuzzer
statements: 1
where: out
eager: '''odict_items([])'''
compiled: '''dict_items([])'''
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
    function: DictViewVariable.tp_repr_impl
    line: 1498
    evidence: A guess. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: repr_guard
    line: 513
    evidence: A guess. Its rarest step here is taken by 6 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: generic_repr
    line: 535
    evidence: A guess. Its rarest step here is taken by 8 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_repr
    line: 2128
    evidence: A guess. Its rarest step here is taken by 8 of 12 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.tp_repr
    line: 3558
    evidence: A guess. Its rarest step here is taken by 8 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return repr(collections.OrderedDict().items())` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      @torch.compiler.disable
      def uncompiled():
          return repr(collections.OrderedDict().items())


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
