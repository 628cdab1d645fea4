format: 2
title: '[dynamo] `tree_map` over a `defaultdict` argument returns a plain `dict`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - defaultdict
  - tree_map_only
  - aten:add
  - py:collections.defaultdict
  - py:torch.Tensor
  - py:torch.sin
  - py:torch.tree_map_only
  - py:type defaultdict
aliases:
- target: dynamo
  symptom: structure
  needs:
  - add
  - tree_map_only
  - aten:add
  - py:collections.defaultdict
  - py:defaults
  - py:torch.Tensor
  - py:torch.sin
  - py:torch.tree_map_only
  - py:type defaultdict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: defaultdict of []
compiled: dict of []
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
  - file: torch/_dynamo/variables/functions.py
    function: UserFunctionVariable._maybe_call_tree_map_fastpath
    line: 1132
    evidence: It is cured if `len(tree_map_args) < 2` (line 1132) is taken as True. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/user_defined.py
    function: DefaultDictVariable.as_python_constant
    line: 5375
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/base.py
    function: VariableTracker.call_tree_map
    line: 2736
    evidence: A guess. Its rarest step here is taken by 5 of 10 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/user_defined.py
    function: DefaultDictVariable.is_python_constant
    line: 5367
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/functions.py
    function: UserFunctionVariable._rewrite_tree_map_only_call
    line: 1194
    evidence: A guess. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.utils._pytree.tree_map_only(torch.Tensor, torch.sin, b)` into a function under `@torch.compiler.disable`.
    case: |
      import collections
      import torch


      @torch.compiler.disable
      def uncompiled(b):
          t1 = torch.utils._pytree.tree_map_only(torch.Tensor, torch.sin, b)
          return t1


      def program(x, a, b=collections.defaultdict()):
          t = x + 1
          t1 = uncompiled(b)
          return t1


      def make_inputs():
          x = torch.ones(2)
          a = 2
          return x, a
  cure:
    knock_out: 'branch: torch/_dynamo/variables/functions.py:UserFunctionVariable._maybe_call_tree_map_fastpath: True for len(tree_map_args) < 2'
    spares:
    - torch/_dynamo/decorators.py:disable_nested_graph_breaks
  stage: Dynamo's graph, or the guards and bytecode around it
  listing: |-
    def forward(self, L_x_: "f32[2][1]cpu"):
        l_x_ = L_x_
        t: "f32[2][1]cpu" = l_x_ + 1
        return ()
