format: 2
title: '[dynamo] `torch.graph_break` with `dict` gives a wrong result (None instead of 3)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - graph_break
  - aten:add
  - py:torch.graph_break
  - py:type dict
status: duplicate
duplicate_of: dynamo-dict-value
note: BUILD_MAP first collects pairs by tracker identity, which reorders writes to equal keys.
origin: fuzzer
statements: 3
where: out[4]
eager: '3'
compiled: None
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
  - file: torch/_dynamo/output_graph.py
    function: OutputGraph.is_empty_graph
    line: 1837
    evidence: A guess. Its rarest step here is taken by 18 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/utils.py
    function: specialize_symnode
    line: 3154
    evidence: A guess. Its rarest step here is taken by 9 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/output_graph.py
    function: OutputGraph.compile_subgraph
    line: 2660
    evidence: A guess. Its rarest step here is taken by 18 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/symbolic_convert.py
    function: break_graph_if_unsupported.<locals>.decorator.<locals>.wrapper
    line: 1186
    evidence: A guess. Its rarest step here is taken by 18 of 20 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symint
    line: 3897
    evidence: A guess. Its rarest step here is taken by 10 of 20 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `return {4: 7, a: None, 4: 3}` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          return {4: 7, a: None, 4: 3}


      def program(x):
          a = 4
          torch._dynamo.graph_break()
          t = x + 1
          return uncompiled(a)


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
