format: 2
title: '[dynamo] `reversed(range(n))` loses its last item when it is returned or crosses a graph break'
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
  - py:range
  - py:reversed
  - py:torch.graph_break
  - py:type range_iterator
status: open
origin: fuzzer
statements: 3
where: out.structure
eager: list of 2
compiled: list of 1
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
  - file: torch/_dynamo/variables/lists.py
    function: RangeVariable.range_reversed
    line: 1149
    evidence: The iterator is given 0 as its `stop`. Tracing counts by length and does not notice, but `RangeIteratorVariable.reconstruct` rebuilds it from `stop` at a graph break; it should be `start - step`.
    certainty: read
  - file: torch/_dynamo/variables/lists.py
    function: RangeIteratorVariable.reconstruct
    line: 3929
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_range_iterator
    line: 3046
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/builtin.py
    function: BuiltinVariable.call_reversed
    line: 2973
    evidence: It is cured if `reversed_attr is not _MISSING_SENTINEL` (line 2973) is taken as False. Its rarest step here is taken by 4 of 7 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builtin.py
    function: ListBuiltinVariable.call_function
    line: 3695
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  workaround:
    description: Move `a = reversed(range(2))` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled():
          a = reversed(range(2))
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
    - torch/_dynamo/variables/lists.py:RangeVariable.range_reversed
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
