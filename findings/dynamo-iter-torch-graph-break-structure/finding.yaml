format: 2
title: '[dynamo] a list iterator is detached from its list at a graph break, so it misses later appends'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - graph_break
  - iter
  - aten:add
  - py:iter
  - py:list
  - py:list.append
  - py:torch.graph_break
  - py:type list_iterator
status: open
origin: fuzzer
statements: 3
where: out.structure
eager: list of 1
compiled: list of 0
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
  - file: torch/_dynamo/variables/builtin.py
    function: ListBuiltinVariable.call_function
    line: 3673
    evidence: A guess. Its rarest step here is taken by 4 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.TUPLE_ITERATOR_LEN
    line: 3662
    evidence: A guess. Its rarest step here is taken by 3 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.reconstruct
    line: 3551
    evidence: A guess. Its rarest step here is taken by 4 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: BaseListIteratorVariable.as_python_constant
    line: 3515
    evidence: A guess. Its rarest step here is taken by 4 of 18 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_tuple_iterator
    line: 3020
    evidence: A guess. Its rarest step here is taken by 4 of 18 passing neighbours.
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
          a = []
          b = uncompiled(a)
          c = a.append(torch._dynamo.graph_break() or x + 1)
          t1 = list(b)
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        add: "f32[2][1]cpu" = l_x_ + 1
        return (add,)
