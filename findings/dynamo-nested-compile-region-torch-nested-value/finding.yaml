format: 2
title: '[dynamo] a `nested_compile_region` first called with one tensor twice is reused for distinct tensors, and ignores the second'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - nested_compile_region
  - py:nested_compile_region
  - py:torch.nested_compile_region
status: open
origin: fuzzer
where: out
eager: '[3, 3]'
compiled: '[4, 4]'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: InvokeSubgraphHigherOrderVariable._call_function
    line: 1411
    evidence: It is cured if `match is not None` (line 1411) is taken as False. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: is_reusable
    line: 804
    evidence: It is cured if `has_mutated_vars(tx, remapped)` (line 804) is taken as True. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: stamp_out_subgraph
    line: 1071
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: find_reuse_match
    line: 895
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/invoke_subgraph.py
    function: get_flat_proxies
    line: 370
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t2 = region(x, x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.nested_compile_region
      def region(s, t):
          t1 = s + t
          return t1


      @torch.compiler.disable
      def uncompiled(x):
          t2 = region(x, x)
          return t2


      def program(x):
          t2 = uncompiled(x)
          t3 = region(t2, x)
          return t3


      def make_inputs():
          x = torch.ones(2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_dynamo/variables/invoke_subgraph.py:InvokeSubgraphHigherOrderVariable._call_function: False for match is not None'
    spares:
    - torch/_dynamo/variables/invoke_subgraph.py:stamp_out_subgraph
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        subgraph_0 = self.subgraph_0
        invoke_subgraph = torch.ops.higher_order.invoke_subgraph(subgraph_0, 'subgraph_0', l_x_)
        getitem: "f32[2][1]cpu" = invoke_subgraph[0]
        subgraph_1 = self.subgraph_0
        invoke_subgraph_1 = torch.ops.higher_order.invoke_subgraph(subgraph_1, 'subgraph_0', getitem)
        getitem_1: "f32[2][1]cpu" = invoke_subgraph_1[0]
        return (getitem_1,)
        def forward(self, l_x_: "f32[2][1]cpu"):
            add: "f32[2][1]cpu" = l_x_ + l_x_
            return (add,)
