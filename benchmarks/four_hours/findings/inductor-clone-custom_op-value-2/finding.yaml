format: 2
title: '[inductor] `clone` with `custom_op` gives a wrong result ([3] instead of [5])'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - clone
  - custom_op
  - with:view
  - aten:shift_into
status: open
origin: fuzzer
statements: 2
where: out
eager: '[5]'
compiled: '[3]'
evidence: 'Distance from float64: eager 0, target 2.'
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
  - file: torch/_inductor/fx_passes/post_grad.py
    function: _aliased_by_writing_op
    line: 1926
    evidence: It is cured if `storage in used and (repeated and storage in written or any((s in used and (storage in written or s ` (line 1926) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 2 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/post_grad.py
    function: _received_into
    line: 1843
    evidence: It is cured if `op.target is _receive_op('irecv')` (line 1843) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 2 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/reinplace.py
    function: _get_view_base
    line: 660
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.reinplace_and_refine_tensors_to_clone
    line: 1250
    evidence: A guess. Its rarest step here is taken by 2 of 9 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.can_inplace
    line: 1022
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'remove_noop_ops'`.
    settings:
      inductor.disabled_passes: remove_noop_ops
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/post_grad.py:_aliased_by_writing_op: True for storage in used and (repeated and storage in written or any((s in used and (storage in written or s in written) for s in src_storages)))'
    spares:
    - torch/_inductor/fx_passes/reinplace.py:reinplace_inplaceable_ops_core.<locals>.log_inplace_results.<locals>.bytes
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu", arg1_1: "f32[1][1]cpu"):
        slice_1: "f32[1][1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 0, 1, 9223372036854775807)
        as_strided_default: "f32[1][1]cpu" = torch.ops.aten.as_strided.default(slice_1, [1], [1], 0)
        clone_default: "f32[1][1]cpu" = torch.ops.aten.clone.default(as_strided_default)
        as_strided_default_1: "f32[1][1]cpu" = torch.ops.aten.as_strided.default(clone_default, [1], [1], 0)
        shift_into_default = torch.ops.case.shift_into.default(arg1_1, as_strided_default_1)
        return (as_strided_default_1,)
