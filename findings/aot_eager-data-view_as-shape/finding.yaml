format: 2
title: '[aot_eager] after `x.data = y`, operators on the input still see its old shape and strides'
target: aot_eager
kind: shape
severity: wrong-result
signature:
  target: aot_eager
  symptom: shape
  needs:
  - data
  - view_as
  - with:view
status: open
origin: fuzzer
statements: 1
where: out
eager: (1, 2)
compiled: (2,)
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'raises: AssertionError'
  aot_eager_decomp_partition, dynamic: 'raises: AssertionError'
  inductor: 'raises: AssertionError'
  inductor, dynamic: 'raises: AssertionError'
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
  - file: torch/_refs/__init__.py
    function: _reshape_view_helper
    line: 4260
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 642
    evidence: A guess. Its rarest step here is taken by 2 of 8 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: apply_in_graph_mutations
    line: 754
    evidence: A guess. Its rarest step here is taken by 7 of 8 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable._set_data
    line: 2769
    evidence: A guess. Its rarest step here is taken by 7 of 8 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/functional_utils.py
    function: has_same_metadata
    line: 425
    evidence: A guess. Its rarest step here is taken by 2 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: Move `x.data = y` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x, y):
          x.data = y


      def program(x, y):
          uncompiled(x, y)
          t1 = x.view_as(x)
          return t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([[1.0, 2.0]])
          return x, y
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu", arg1_1: "f32[1, 2][2, 1]cpu"):
        view: "f32[2][1]cpu" = torch.ops.aten.view.default(arg1_1, [2])
        shallow_copy_data_: "f32[2][1]cpu" = torch.ops.aten.shallow_copy_data_.default(arg0_1, arg1_1)
        return (view,)
