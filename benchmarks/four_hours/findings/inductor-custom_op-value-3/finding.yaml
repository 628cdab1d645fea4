format: 2
title: '[inductor] `custom_op` with a view gives a wrong result, given `inductor.enable_auto_functionalized_v2` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - custom_op
  - getitem
  - set:inductor.enable_auto_functionalized_v2
  - with:view
  - aten:shift_into
status: open
origin: fuzzer
statements: 2
where: out
eager: '[[3, 4], [5, 6], [7, 8]]'
compiled: '[[3, 4], [5, 12], [7, 15]]'
evidence: 'Distance from float64: eager 0, target 7.'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core
    line: 1459
    evidence: It is cured if `node.target is torch.ops.higher_order.auto_functionalized` (line 1459) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 4 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: canonicalize_view_scatter_ops.<locals>.handle_view_scatter
    line: 549
    evidence: It is cured if `not can_fuse()` (line 549) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 5 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.reinplace_and_refine_tensors_to_clone
    line: 1238
    evidence: It is cured if `should_attempt_reinplace and can_inplace(node, mutated_arg)` (line 1238) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 4 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: canonicalize_view_scatter_ops.<locals>.handle_view_scatter.<locals>.can_fuse
    line: 537
    evidence: It is cured if `src.meta.get('custom') != node.meta.get('custom')` (line 537) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 5 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.all_can_inplace
    line: 1075
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.enable_auto_functionalized_v2 = True`.
    settings:
      inductor.enable_auto_functionalized_v2: true
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/reinplace.py:reinplace_inplaceable_ops_core: False for node.target is torch.ops.higher_order.auto_functionalized'
    spares:
    - torch/_inductor/fx_passes/reinplace.py:reinplace_inplaceable_ops_core.<locals>.<listcomp>
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[3, 2][2, 1]cpu", arg1_1: "f32[2, 1][1, 1]cpu"):
        slice_1: "f32[2, 2][2, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 0, 1, 3)
        slice_2: "f32[2, 1][2, 1]cpu" = torch.ops.aten.slice.Tensor(slice_1, 1, 1, 9223372036854775807)
        shift_into_default = torch.ops.case.shift_into.default(arg1_1, slice_2)
        slice_3: "f32[2, 2][2, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 0, 1, 3)
        slice_tensor: "f32[2, 2][2, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 0, 1, 3)
        slice_scatter_default: "f32[2, 2][2, 1]cpu" = torch.ops.aten.slice_scatter.default(slice_tensor, slice_2, 1, 1, 9223372036854775807)
        slice_scatter_default_1: "f32[3, 2][2, 1]cpu" = torch.ops.aten.slice_scatter.default(arg0_1, slice_scatter_default, 0, 1, 3)
        add: "f32[3, 2][2, 1]cpu" = torch.ops.aten.add.Tensor(arg0_1, 1)
        add_1: "f32[3, 2][2, 1]cpu" = torch.ops.aten.add.Tensor(add, 1)
        copy_: "f32[3, 2][2, 1]cpu" = torch.ops.aten.copy_.default(arg0_1, slice_scatter_default_1)
        return (add_1,)
