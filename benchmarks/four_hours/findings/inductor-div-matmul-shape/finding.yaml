format: 2
title: '[inductor] `div` with `matmul`, `softmax` and `transpose` gives the result shape (1, 2, 2, 2) instead of (0, 2, 2, 2)'
target: inductor
kind: shape
severity: wrong-result
signature:
  target: inductor
  symptom: shape
  needs:
  - div
  - matmul
  - softmax
  - transpose
  - with:view
  - aten:bmm
  - aten:div
  - aten:softmax
status: open
origin: fuzzer
where: out
eager: (0, 2, 2, 2)
compiled: (1, 2, 2, 2)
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
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_extra_check.<locals>.fn
    line: 1084
    evidence: It is cured if `reject_zero_scale and _is_zero_scale(scale_factor_node.args[1])` (line 1084) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_params_check
    line: 1026
    evidence: It is cured if `not iface.is_fp32_attention_fusion_safe(query.dtype)` (line 1026) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_inductor/pattern_matcher.py
    function: register_replacement.<locals>.check_fn
    line: 2222
    evidence: It is cured if `is_match(specific_pattern_match) and extra_check(specific_pattern_match)` (line 2222) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_replacement_1
    line: 65
    evidence: Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: likely
  - file: torch/_refs/__init__.py
    function: zeros
    line: 5366
    evidence: Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.use_joint_graph_passes = False`.
    settings:
      inductor.use_joint_graph_passes: false
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/fuse_attention.py:_sfdp_extra_check.<locals>.fn: True for reject_zero_scale and _is_zero_scale(scale_factor_node.args[1])'
    spares:
    - torch/_inductor/fx_passes/fuse_attention.py:_sfdp_params_check
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[1, 2, 2, 2][8, 4, 2, 1]cpu", arg1_1: "f32[1, 2, 2, 2][8, 4, 2, 1]cpu", arg2_1: "f32[0, 2, 2, 2][8, 4, 2, 1]cpu"):
        full_default: "f32[1, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.full.default([1, 2, 2, 2], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sum_default_2: "f32[][]cpu" = torch.ops.aten.sum.default(arg1_1)
        sum_default_1: "f32[][]cpu" = torch.ops.aten.sum.default(arg0_1)
        add_tensor: "f32[][]cpu" = torch.ops.aten.add.Tensor(sum_default_2, sum_default_1)
        sum_default: "f32[][]cpu" = torch.ops.aten.sum.default(arg2_1)
        add_tensor_1: "f32[][]cpu" = torch.ops.aten.add.Tensor(add_tensor, sum_default)
        mul_scalar: "f32[][]cpu" = torch.ops.aten.mul.Scalar(add_tensor_1, 0)
        add_tensor_2: "f32[1, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.add.Tensor(full_default, mul_scalar)
        return (add_tensor_2,)
