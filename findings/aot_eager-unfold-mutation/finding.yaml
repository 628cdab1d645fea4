format: 2
title: '[aot_eager] an in-place write through `unfold` zeroes the elements outside the windows'
target: aot_eager
kind: mutation
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - unfold
  - with:view
  - with:write
  - aten:unfold
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198102
origin: fuzzer
statements: 2
where: inputs[0]
eager: '[[2, 2], [4, 4]]'
compiled: '[[2, 0], [4, 0]]'
evidence: 'Distance from float64: eager 0, target 4.'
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
  - file: torch/_decomp/decompositions.py
    function: unfold_backward.<locals>._vectorized_index_put
    line: 1189
    evidence: A guess. Its rarest step here is taken by 1 of 19 passing neighbours.
    certainty: guess
  - file: torch/_decomp/decompositions.py
    function: unfold_backward
    line: 1182
    evidence: A guess. Its rarest step here is taken by 1 of 19 passing neighbours.
    certainty: guess
  - file: torch/_meta_registrations.py
    function: _check_index_tensor_types
    line: 4040
    evidence: A guess. Its rarest step here is taken by 1 of 19 passing neighbours.
    certainty: guess
  - file: torch/_meta_registrations.py
    function: meta_index_put
    line: 5122
    evidence: A guess. Its rarest step here is taken by 1 of 19 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: _reshape_view_helper_core_alg
    line: 4215
    evidence: A guess. Its rarest step here is taken by 1 of 19 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = x.unfold(1, 1, 3)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a = x.unfold(1, 1, 3)
          return a


      def program(x):
          a = uncompiled(x)
          a.add_(1)
          return a


      def make_inputs():
          x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          return (x,)
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2, 2][2, 1]cpu"):
        unfold: "f32[2, 1, 1][2, 3, 1]cpu" = torch.ops.aten.unfold.default(arg0_1, 1, 1, 3)
        add: "f32[2, 1, 1][1, 2, 1]cpu" = torch.ops.aten.add.Tensor(unfold, 1)
        unfold_backward: "f32[2, 2][2, 1]cpu" = torch.ops.aten.unfold_backward.default(add, [2, 2], 1, 1, 3)
        unfold_1: "f32[2, 1, 1][2, 3, 1]cpu" = torch.ops.aten.unfold.default(unfold_backward, 1, 1, 3)
        copy_: "f32[2, 2][2, 1]cpu" = torch.ops.aten.copy_.default(arg0_1, unfold_backward)
        return (unfold_1,)
