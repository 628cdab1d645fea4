format: 2
title: '[inductor] `zeros` makes an output and an input one object instead of separate copies'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - add
  - zeros
  - aten:add
  - aten:zeros
status: duplicate
duplicate_of: inductor-add-alias
origin: fuzzer
where: out against inputs[0]
eager: separate
compiled: same object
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
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops
    line: 163
    evidence: It is cured if `node.args[0] in zeros` (line 163) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.replace_no_op
    line: 136
    evidence: It is cured if `not fake_tensors_eq(node.meta['val'], replacement.meta['val'])` (line 136) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.is_mutated
    line: 116
    evidence: It is cured if `schema_arg.alias_info and schema_arg.alias_info.is_write` (line 116) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.fake_tensors_eq
    line: 104
    evidence: It is cured if `getattr(t1, field) != getattr(t2, field)` (line 104) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: constant_fold_uniform_value
    line: 563
    evidence: Switching off the pass `constant_fold_uniform_value` cures it. It is cured if `value == 0` (line 563) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 3 of 12 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'constant_fold_uniform_value'`.
    settings:
      inductor.disabled_passes: constant_fold_uniform_value
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/joint_graph.py:remove_no_ops: False for node.args[0] in zeros'
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2, 2][2, 1]cpu"):
        full_default: "f32[2][1]cpu" = torch.ops.aten.full.default([2], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        return (arg0_1,)
