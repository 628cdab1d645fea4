format: 2
title: '[dynamo] `iter` with `range` and `torch.graph_break` gives a wrong result (list of 0 instead of list of 1)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - f22
  - graph_break
  - iter
  - with:loop
  - aten:add
  - py:for
  - py:iter
  - py:list
  - py:range
  - py:torch.graph_break
  - py:type generator
  - py:type range_iterator
  - py:yield
status: open
origin: fuzzer
statements: 7
where: out[0].structure
eager: list of 1
compiled: list of 0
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
    function: BaseListIteratorVariable.unpack_var_sequence
    line: 3521
    evidence: A guess. Its rarest step here is taken by 1 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/lists.py
    function: RangeIteratorVariable.reconstruct
    line: 3929
    evidence: A guess. Its rarest step here is taken by 8 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_range_iterator
    line: 3046
    evidence: A guess. Its rarest step here is taken by 8 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: GuardBuilder.RANGE_ITERATOR_MATCH
    line: 3690
    evidence: A guess. Its rarest step here is taken by 8 of 19 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/functions.py
    function: LocalGeneratorObjectVariable.reconstruct
    line: 1402
    evidence: It is cured if `not self._frame_state_finished()` (line 1402) is taken as False. Its rarest step here is taken by 6 of 19 passing neighbours.
    certainty: shown
  workaround:
    description: Move `a = iter(range(1))` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled():
          a = iter(range(1))
          return a


      def program(x):
          a = uncompiled()

          def f():
              for k in a:
                  yield k
          b = f()
          torch._dynamo.graph_break()
          c = x + 1
          t1 = list(a)
          t2 = list(b)
          return t1, t2


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        c: "f32[2][1]cpu" = l_x_ + 1
        return ()
