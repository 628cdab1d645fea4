format: 2
title: '[dynamo] `iter` with `list.remove` and `list_iterator` gives a wrong result (list of 1 instead of list of 0)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - iter
  - remove
  - aten:add
  - aten:eq
  - aten:local_scalar_dense
  - py:iter
  - py:list
  - py:list.remove
  - py:type list_iterator
status: open
origin: fuzzer
statements: 4
where: out.structure
eager: list of 0
compiled: list of 1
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
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.reconstruct
    line: 3551
    evidence: It is cured if `not self.is_exhausted` (line 3551) is taken as False. Its rarest step here is taken by 2 of 18 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.as_python_constant
    line: 3515
    evidence: A guess. Its rarest step here is taken by 1 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: ListBuiltinVariable.call_function
    line: 3673
    evidence: A guess. Its rarest step here is taken by 2 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListVariable._index_or_raise
    line: 489
    evidence: A guess. Its rarest step here is taken by 6 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: generic_jump.<locals>.raise_jump_graph_break
    line: 772
    evidence: A guess. Its rarest step here is taken by 6 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: Move `b = iter(a)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          b = iter(a)
          return b


      def program(x):
          t = x + 1
          t1 = torch.tensor(0.0)
          a = [t1]
          b = uncompiled(a)
          a.remove(False)
          t2 = list(b)
          return t2


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        tensor: "f32[][]cpu" = torch.tensor(0.0)
        return (tensor,)
