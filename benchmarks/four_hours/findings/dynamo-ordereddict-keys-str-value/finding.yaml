format: 2
title: '[dynamo] `OrderedDict.keys` with `str` and `odict_keys` gives a wrong result (''dict_keys([])'' instead of ''odict_keys([])'')'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - OrderedDict
  - add
  - keys
  - str
  - aten:add
  - py:OrderedDict.keys
  - py:collections.OrderedDict
  - py:str
  - py:type OrderedDict
  - py:type odict_keys
status: open
origin: fuzzer
statements: 1
where: out
eager: '''odict_keys([])'''
compiled: '''dict_keys([])'''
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
    function: DictViewVariable.tp_repr_impl
    line: 1498
    evidence: A guess. Its rarest step here is taken by 5 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/object_protocol.py
    function: generic_str
    line: 557
    evidence: A guess. Its rarest step here is taken by 9 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: StrBuiltinVariable.call_function
    line: 3977
    evidence: A guess. Its rarest step here is taken by 9 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.tp_str_impl
    line: 3031
    evidence: A guess. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.tp_str
    line: 3554
    evidence: A guess. Its rarest step here is taken by 9 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return str(collections.OrderedDict().keys())` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      @torch.compiler.disable
      def uncompiled():
          return str(collections.OrderedDict().keys())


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
