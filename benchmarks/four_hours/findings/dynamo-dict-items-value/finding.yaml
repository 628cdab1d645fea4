format: 2
title: '[dynamo] `dict.items` with `*` and `dict_items` gives a wrong result (4 instead of 1)'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - getitem
  - items
  - with:view
  - aten:add
  - py:*
  - py:dict.items
  - py:list.__getitem__
  - py:list.append
  - py:type dict
  - py:type dict_items
  - py:unpacking
aliases:
- target: dynamo
  symptom: structure
  needs:
  - add
  - getitem
  - items
  - with:view
  - aten:add
  - py:*
  - py:dict.items
  - py:list.__getitem__
  - py:list.append
  - py:type dict
  - py:type dict_items
  - py:unpacking
status: open
origin: fuzzer
statements: 4
where: out[0]
eager: '1'
compiled: '4'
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
    function: DictItemsVariable.view_items_vt
    line: 1743
    evidence: A guess. Its rarest step here is taken by 22 of 25 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_extend
    line: 588
    evidence: A guess. Its rarest step here is taken by 22 of 25 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/hashable.py
    function: HashableTracker.__eq__
    line: 206
    evidence: It is cured if `isinstance(self.vt, TensorVariable) or isinstance(other.vt, TensorVariable)` (line 206) is taken as True. Its rarest step here is taken by 20 of 25 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/dicts.py
    function: DictViewVariable.view_items
    line: 1461
    evidence: A guess. Its rarest step here is taken by 22 of 25 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable.list_append
    line: 536
    evidence: A guess. Its rarest step here is taken by 24 of 25 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `t1 = {''b'': 4, a: 4, ''b'': 1}.items()` into a function under `@torch.compiler.disable`.'
    case: |
      import torch

      a = "b"


      @torch.compiler.disable
      def uncompiled():
          t1 = {"b": 4, a: 4, "b": 1}.items()
          return t1


      def program(x):
          t = x + 1
          b = []
          t1 = uncompiled()
          j, k = [*t1][0]
          b.append(k)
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
