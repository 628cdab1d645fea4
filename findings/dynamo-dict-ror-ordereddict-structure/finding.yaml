format: 2
title: '[dynamo] `dict.__ror__` of an `OrderedDict` returns an `OrderedDict` instead of a dict'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - OrderedDict
  - __ror_
  - add
  - aten:add
  - py:collections.OrderedDict
  - py:dict.__ror__
  - py:type OrderedDict
  - py:type dict
  - py:type method-wrapper
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: dict of []
compiled: OrderedDict of []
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
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.nb_or_impl
    line: 971
    evidence: The result starts as `dict_copy` of the left operand, which keeps that operand's tracker class, so an `OrderedDict` on the left gives an `OrderedDict`. The `|` slot of `dict` should always build a plain dict.
    certainty: read
  - file: torch/_dynamo/variables/dicts.py
    function: OrderedDictVariable.reconstruct
    line: 1263
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: OrderedDictVariable.as_python_constant
    line: 1198
    evidence: A guess. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: pydict_check
    line: 133
    evidence: A guess. Its rarest step here is taken by 4 of 7 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.__init__
    line: 209
    evidence: A guess. Its rarest step here is taken by 4 of 7 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return {}.__ror__(collections.OrderedDict())` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      @torch.compiler.disable
      def uncompiled():
          return {}.__ror__(collections.OrderedDict())


      def program(x):
          t = x + 1
          return uncompiled()


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/dicts.py:ConstDictVariable.nb_or_impl: False for reverse'
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
