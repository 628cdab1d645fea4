format: 2
title: '[aot_eager] after `a.set_(y)`, returning `a` gives the input `y` itself'
target: aot_eager
kind: alias
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'alias: shares memory becomes same object'
  needs:
  - set
  - with:write
  - aten:set
status: open
origin: fuzzer
statements: 2
where: out against inputs[1]
eager: shares memory
compiled: same object
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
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
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 507
    evidence: 'An intermediate that `set_` points at an input is never classed as its alias: its wrapper keeps the old storage, and this test excludes changed storages anyway. It becomes `non_alias` and the graph returns the input object; it should be rebuilt as a new tensor on that input''s storage.'
    certainty: read
  - file: torch/utils/_python_dispatch.py
    function: return_and_correct_aliasing
    line: 955
    evidence: A guess. Its rarest step here is taken by 2 of 15 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/functional_tensor.py
    function: FunctionalTensorMode.__torch_dispatch__
    line: 717
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_set_
    line: 2310
    evidence: A guess. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: guess
  - file: torch/fx/graph.py
    function: Graph.erase_node
    line: 1705
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  workaround:
    description: Move `a = x + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a = x + 1
          return a


      def program(x, y):
          a = uncompiled(x)
          a.set_(y)
          return a


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1.0, 2.0])
          return x, y
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu", arg1_1: "f32[2][1]cpu"):
        return (arg1_1,)
