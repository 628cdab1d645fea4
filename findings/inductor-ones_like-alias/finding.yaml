format: 2
title: '[inductor] `x * ones_like(x)` returns `x` itself instead of a new tensor'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - ones_like
  - aten:ones_like
  - 'culprit:joint_graph_passes: constant_fold_uniform_value (alias)'
status: duplicate
duplicate_of: inductor-add-alias
origin: fuzzer
where: out against inputs[0]
eager: separate
compiled: same object
culprit: 'joint_graph_passes: constant_fold_uniform_value'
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
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.replace_no_op
    line: 187
    evidence: It replaces a product with a tensor of ones by the other factor after checking for writes inside the graph only, so the caller is handed its own input. It should keep the operation, or a clone, when the result is an output and the operand is an input or another output.
    certainty: read
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops
    line: 229
    evidence: It is cured if `not any((e in ones or (isScalarValue(e) and e == 1) for e in node.args))` (line 229) is taken as True. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: constant_fold_uniform_value
    line: 730
    evidence: Switching off the pass `constant_fold_uniform_value` cures it. It is cured if `value == 1` (line 730) is taken as False. Its rarest step here is taken by 2 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.fake_tensors_eq
    line: 132
    evidence: It is cured if `v1 != v2` (line 132) is taken as True. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: remove_no_ops.<locals>.is_mutated
    line: 144
    evidence: It is cured if `schema_arg.alias_info and schema_arg.alias_info.is_write` (line 144) is taken as True. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.joint_graph_constant_folding = False`.
    settings:
      inductor.joint_graph_constant_folding: false
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/joint_graph.py:remove_no_ops: True for not any((e in ones or (isScalarValue(e) and e == 1) for e in node.args))'
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu"):
        full_default: "f32[2][1]cpu" = torch.ops.aten.full.default([2], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        return (arg0_1,)
