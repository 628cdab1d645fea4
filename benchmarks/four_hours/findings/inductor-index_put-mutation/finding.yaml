format: 2
title: '[inductor] `index_put` with a view gives a wrong input after the call, given integer tensors'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - dtype:integer
  - getitem
  - index_put
  - with:view
  - aten:index_put
aliases:
- target: inductor
  symptom: value
  needs:
  - caller:write
  - copy
  - dtype:integer
  - index_put
  - with:view
  - with:write
  - aten:index_put
status: open
origin: fuzzer
where: inputs[0]
eager: '[13, 14, 15, 16] from index [2, 0] (10 of 36 differ)'
compiled: '[1, 2, 3, 4] from index [2, 0] (10 of 36 differ)'
evidence: 'Distance from float64: eager 0, target 12.'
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
  - file: torch/_subclasses/fake_impls.py
    function: index_put_impl
    line: 2194
    evidence: It is cured if `func is aten.index_put_.default` (line 2194) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_meta_registrations.py
    function: meta_index_put_
    line: 5169
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/reinplace.py
    function: should_reinplace_index_put
    line: 239
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.can_inplace
    line: 1019
    evidence: It is cured if `any((view.op in ('placeholder', 'get_attr') for view in shared_view_nodes))` (line 1019) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.any_use_of_views_after_node
    line: 875
    evidence: It is cured if `user_loc < node_loc or (user_loc == node_loc and (not include_current))` (line 875) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'reinplace_inplaceable_ops'`.
    settings:
      inductor.disabled_passes: reinplace_inplaceable_ops
  cure:
    knock_out: 'branch: torch/_subclasses/fake_impls.py:index_put_impl: True for func is aten.index_put_.default'
    spares:
    - torch/_inductor/fx_passes/reinplace.py:should_reinplace_index_put
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[6, 6][6, 1]cpu", arg1_1: "f32[2, 5][5, 1]cpu", arg2_1: "i64[2][1]cpu"):
        slice_1: "f32[6, 5][6, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 1, 0, -1)
        slice_2: "f32[5, 5][6, 1]cpu" = torch.ops.aten.slice.Tensor(slice_1, 0, 1, 9223372036854775807)
        index_put: "f32[5, 5][6, 1]cpu" = torch.ops.aten.index_put_.default(slice_2, [arg2_1], arg1_1)
        return (slice_2,)
