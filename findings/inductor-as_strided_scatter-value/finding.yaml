format: 2
title: '[inductor] `as_strided_scatter` into a slice writes to the wrong places'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - as_strided_scatter
  - with:view
  - aten:as_strided_scatter
status: reported
upstream: https://github.com/pytorch/pytorch/pull/186150
origin: fuzzer
where: out
eager: '[6, 7, 3, 4] from index [0, 1] (6 of 12 differ)'
compiled: '[1, 2, 10, 11] from index [0, 1] (6 of 12 differ)'
evidence: 'Distance from float64: eager 0, target 11.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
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
  - file: torch/_inductor/fx_passes/reinplace.py
    function: _decompose_scatter_mutating
    line: 201
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/reinplace.py
    function: decompose_generalized_scatter
    line: 466
    evidence: It is cured if `use_mutation` (line 466) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.can_inplace
    line: 1022
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/reinplace.py
    function: scatter_always_uses_mutation
    line: 224
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/reinplace.py
    function: canonicalize_view_scatter_ops.<locals>.handle_view_scatter
    line: 521
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t2 = torch.as_strided_scatter(t1, y, (2, 2), (8, 1), 1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(t1, y):
          t2 = torch.as_strided_scatter(t1, y, (2, 2), (8, 1), 1)
          return t2


      def program(x, y):
          t1 = x[1:]
          t2 = uncompiled(t1, y)
          return t2


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(4, 4)
          y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          return x, y
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[4, 4][4, 1]cpu", arg1_1: "f32[2, 2][2, 1]cpu"):
        slice_1: "f32[3, 4][4, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 0, 1, 9223372036854775807)
        clone: "f32[3, 4][4, 1]cpu" = torch.ops.aten.clone(slice_1)
        as_strided_default: "f32[2, 2][8, 1]cpu" = torch.ops.aten.as_strided.default(clone, [2, 2], [8, 1], 1)
        copy__default: "f32[2, 2][8, 1]cpu" = torch.ops.aten.copy_.default(as_strided_default, arg1_1)
        return (clone,)
