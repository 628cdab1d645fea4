format: 2
title: '[dynamo] `reversed(a_list)` that leaves the graph loses the items added to the list in compiled code'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - graph_break
  - reversed
  - aten:add
  - py:list
  - py:reversed
  - py:torch.graph_break
  - py:type list_reverseiterator
  - py:type subclass of list
status: open
note: The iterator is rebuilt before the writes to the list are replayed, so it starts from the old length. A new instance of a subclass gives nothing, and `l.append(3); return reversed(l)` on the argument [1, 2] gives 2, 1.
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
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/side_effects.py
    function: _codegen_user_defined_list_mutation
    line: 1863
    evidence: A guess. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_reversed
    line: 2973
    evidence: It is cured if `reversed_attr is not _MISSING_SENTINEL` (line 2973) is taken as False. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_list_reverseiterator
    line: 3031
    evidence: A guess. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: ListReverseIteratorVariable.reconstruct
    line: 3858
    evidence: A guess. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: ListVariable.tp_init_impl
    line: 1295
    evidence: A guess. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = reversed(Stack([0.0]))` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      class Stack(list):
          pass


      @torch.compiler.disable
      def uncompiled():
          a = reversed(Stack([0.0]))
          return a


      def program(x):
          t = x + 1
          a = uncompiled()
          torch._dynamo.graph_break()
          t1 = list(a)
          return t1


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/builtin.py:BuiltinVariable.call_reversed: False for reversed_attr is not _MISSING_SENTINEL'
    spares:
    - torch/_dynamo/variables/lists.py:ListVariable.list_reversed
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
