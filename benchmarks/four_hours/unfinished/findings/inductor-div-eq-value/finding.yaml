format: 2
title: '[inductor] attention fusion turns `masked_fill(mask == 0, ...)` into `mask == 1`, which hides keys with any other mask value'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - div
  - eq
  - expand_as
  - full
  - masked_fill
  - matmul
  - permute
  - softmax
  - transpose
  - view
  - with:view
  - aten:bmm
  - aten:div
  - aten:eq
  - aten:full
  - aten:masked_fill
  - aten:softmax
  - 'culprit:rewrite: _sfdp_pattern_20 (value)'
distinct:
- target: inductor
  symptom: grad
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
  - 'culprit:rewrite: _sfdp_pattern_8 (grad)'
- target: inductor
  symptom: value
  needs:
  - matmul
  - mul
  - softmax
  - transpose
  - with:view
  - aten:bmm
  - aten:mul
  - aten:softmax
  - 'culprit:rewrite: _sfdp_pattern_2 (value)'
status: open
origin: fuzzer
statements: 7
where: out
eager: '[5, 6, 5, 6] from index [0, 0, 0, 0] (16 of 16 differ)'
compiled: '[1, 2, 1, 2] from index [0, 0, 0, 0] (16 of 16 differ)'
evidence: 'Distance from float64: eager 6.09e-08, target 16.'
culprit: 'rewrite: _sfdp_pattern_20'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_meta_registrations.py
    function: meta__scaled_dot_product_flash_attention_for_cpu
    line: 6817
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_replacement_20
    line: 619
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/post_grad.py
    function: reorder_for_locality.<locals>.visit
    line: 1217
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/pattern_matcher.py
    function: register_replacement.<locals>.normalize_args
    line: 2244
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/pattern_matcher.py
    function: ReplacementPatternEntry.replace_with_graph.<locals>.Replacer.run_node
    line: 1576
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.use_joint_graph_passes = False`.
    settings:
      inductor.use_joint_graph_passes: false
  cure:
    knock_out: 'rewrite: _sfdp_pattern_20'
    spares:
    - torch/_inductor/pattern_matcher.py:ReplacementPatternEntry.apply
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu", arg1_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu", arg2_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu", arg3_1: "f32[2, 2][2, 1]cpu"):
        permute_default: "f32[2, 2, 2, 2][8, 2, 4, 1]cpu" = torch.ops.aten.permute.default(arg0_1, [0, 2, 1, 3])
        permute_default_1: "f32[2, 2, 2, 2][8, 2, 4, 1]cpu" = torch.ops.aten.permute.default(arg1_1, [0, 2, 1, 3])
        permute_default_2: "f32[2, 2, 2, 2][8, 2, 4, 1]cpu" = torch.ops.aten.permute.default(arg2_1, [0, 2, 1, 3])
        eq_scalar: "b8[2, 2][2, 1]cpu" = torch.ops.aten.eq.Scalar(arg3_1, 1)
        view_default: "b8[2, 1, 1, 2][2, 2, 2, 1]cpu" = torch.ops.aten.reshape.default(eq_scalar, [2, 1, 1, 2])
        expand_default: "b8[2, 2, 2, 2][2, 0, 0, 1]cpu" = torch.ops.aten.expand.default(view_default, [2, 2, 2, 2])
        scalar_tensor_default_1: "f32[][]cpu" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
        scalar_tensor_default: "f32[][]cpu" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, device = device(type='cpu'))
        where_self: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.where.self(expand_default, scalar_tensor_default_1, scalar_tensor_default)
        _scaled_dot_product_flash_attention_for_cpu_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(permute_default, permute_default_1, permute_default_2, attn_mask = where_self, scale = 1.5000150001500014)
        getitem: "f32[2, 2, 2, 2][8, 2, 4, 1]cpu" = _scaled_dot_product_flash_attention_for_cpu_default[0]
        return (getitem,)
