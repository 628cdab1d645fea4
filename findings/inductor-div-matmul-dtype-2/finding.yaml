format: 2
title: '[inductor] attention fusion drops the casts to float16 of float32 inputs, so the result is float32'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - div
  - dtype:half
  - matmul
  - permute
  - softmax
  - to
  - transpose
  - with:no-op
  - with:view
  - aten:bmm
  - aten:div
  - aten:softmax
  - 'culprit:rewrite: _sfdp_pattern_7 (dtype)'
status: open
origin: fuzzer
statements: 4
where: out
eager: torch.float16
compiled: torch.float32
culprit: 'rewrite: _sfdp_pattern_7'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_params_check
    line: 1026
    evidence: It is cured if `not iface.is_fp32_attention_fusion_safe(query.dtype)` (line 1026) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_meta_registrations.py
    function: meta__scaled_dot_product_flash_attention_for_cpu
    line: 6817
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_replacement_7
    line: 205
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_extra_check.<locals>.fn
    line: 1074
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _is_zero_scale
    line: 1003
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.use_joint_graph_passes = False`.
    settings:
      inductor.use_joint_graph_passes: false
  cure:
    knock_out: 'rewrite: _sfdp_pattern_7'
    spares:
    - torch/_inductor/pattern_matcher.py:ReplacementPatternEntry.apply
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu", arg1_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu", arg2_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu"):
        permute_default: "f32[2, 2, 2, 2][8, 2, 4, 1]cpu" = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
        permute_default_1: "f32[2, 2, 2, 2][8, 2, 4, 1]cpu" = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
        permute_default_2: "f32[2, 2, 2, 2][8, 2, 4, 1]cpu" = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
        _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, scale = 1.5000150001500014)
        getitem: "f32[2, 2, 2, 2][8, 2, 4, 1]cpu" = _scaled_dot_product_flash_attention_for_cpu_default[0]
        return (getitem,)
