format: 2
title: '[dynamo] `copy()` of a subclass of `OrderedDict` returns a plain `OrderedDict`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - copy
  - aten:add
  - py:OrderedDict.copy
  - py:collections.OrderedDict
  - py:type OrderedDict
  - py:type subclass of OrderedDict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: Table of []
compiled: OrderedDict of []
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
  torch: 2.13.0
  suspects:
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.reconstruct
    line: 352
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.call_method
    line: 537
    evidence: A guess. Its rarest step here is taken by 7 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: OrderedDictVariable.__init__
    line: 4509
    evidence: A guess. Its rarest step here is taken by 7 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.__init__
    line: 116
    evidence: A guess. Its rarest step here is taken by 4 of 9 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/dicts.py
    function: ConstDictVariable.clone
    line: 824
    evidence: A guess. Its rarest step here is taken by 4 of 9 passing neighbours.
    certainty: guess
  workaround:
    description: Move `return Table().copy()` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      class Table(collections.OrderedDict):
          pass


      @torch.compiler.disable
      def uncompiled():
          return Table().copy()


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
