format: 2
title: '[inductor] `matmul` with `softmax` and `transpose` gives a wrong result'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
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
status: duplicate
duplicate_of: inductor-div-matmul-value
origin: fuzzer
statements: 1
where: out
eager: '[0.2703622, 0.4821, 3.729638, 5.5179] from index [0, 0, 0, 0] (16 of 16 differ)'
compiled: '[2.635149, 3.635149, 2.941375, 3.941375] from index [0, 0, 0, 0] (16 of 16 differ)'
evidence: 'Distance from float64: eager 2.28e-06, target 15.6.'
culprit: 'rewrite: _sfdp_pattern_2'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_decomp/decompositions.py
    function: safe_softmax
    line: 419
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_params_check
    line: 956
    evidence: It is cured if `query.device.type == 'cuda' and query.dtype == torch.float32 and (torch.backends.cuda.matmul.fp32_pr` (line 956) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_extra_check.<locals>.fn
    line: 1007
    evidence: It is cured if `not isinstance(scale_factor, (float, int))` (line 1007) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/post_grad.py
    function: prepare_softmax_pattern
    line: 451
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/post_grad.py
    function: prepare_softmax_extra_check
    line: 476
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.use_joint_graph_passes = False`.
    settings:
      inductor.use_joint_graph_passes: false
  cure:
    knock_out: 'rewrite: _sfdp_pattern_2'
    spares:
    - torch/_inductor/pattern_matcher.py:ReplacementPatternEntry.apply
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu", arg1_1: "f32[2, 2][2, 1]cpu", arg2_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu"):
        mul_scalar: "f32[2, 2][2, 1]cpu" = torch.ops.aten.mul.Scalar(arg1_1, 1.4142135623730951)
        expand_default: "f32[2, 2, 2, 2][0, 0, 2, 1]cpu" = torch.ops.aten.expand.default(mul_scalar, [2, 2, 2, 2])
        view_default: "f32[4, 2, 2][0, 2, 1]cpu" = torch.ops.aten.reshape.default(expand_default, [4, 2, 2])
        permute_default: "f32[2, 2, 2, 2][8, 4, 1, 2]cpu" = torch.ops.aten.permute.default(arg0_1, [0, 1, 3, 2])
        mul_scalar_1: "f32[2, 2, 2, 2][8, 4, 1, 2]cpu" = torch.ops.aten.mul.Scalar(permute_default, 1.4142135623730951)
        expand_default_1: "f32[2, 2, 2, 2][8, 4, 1, 2]cpu" = torch.ops.aten.expand.default(mul_scalar_1, [2, 2, 2, 2])
        view_default_1: "f32[4, 2, 2][4, 1, 2]cpu" = torch.ops.aten.reshape.default(expand_default_1, [4, 2, 2])
        bmm_default: "f32[4, 2, 2][4, 2, 1]cpu" = torch.ops.aten.bmm.default(view_default, view_default_1)
        view_default_2: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.reshape.default(bmm_default, [2, 2, 2, 2])
        eq_scalar: "b8[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.eq.Scalar(view_default_2, -inf)
        logical_not_default: "b8[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.logical_not.default(eq_scalar)
        any_dim: "b8[2, 2, 2, 1][4, 2, 1, 1]cpu" = torch.ops.aten.any.dim(logical_not_default, -1, True)
        logical_not_default_1: "b8[2, 2, 2, 1][4, 2, 1, 1]cpu" = torch.ops.aten.logical_not.default(any_dim)
        full_default: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.full.default([2, 2, 2, 2], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        amax_default: "f32[2, 2, 2, 1][4, 2, 1, 1]cpu" = torch.ops.aten.amax.default(view_default_2, [-1], True)
        sub_tensor: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.sub.Tensor(view_default_2, amax_default)
        exp_default: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.exp.default(sub_tensor)
        sum_dim_int_list: "f32[2, 2, 2, 1][4, 2, 1, 1]cpu" = torch.ops.aten.sum.dim_IntList(exp_default, [-1], True)
        div_tensor: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.div.Tensor(exp_default, sum_dim_int_list)
        where_self: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.where.self(logical_not_default_1, full_default, div_tensor)
        expand_default_2: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.expand.default(where_self, [2, 2, 2, 2])
        view_default_3: "f32[4, 2, 2][4, 2, 1]cpu" = torch.ops.aten.reshape.default(expand_default_2, [4, 2, 2])
        expand_default_3: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.expand.default(arg2_1, [2, 2, 2, 2])
        view_default_4: "f32[4, 2, 2][4, 2, 1]cpu" = torch.ops.aten.reshape.default(expand_default_3, [4, 2, 2])
        bmm_default_1: "f32[4, 2, 2][4, 2, 1]cpu" = torch.ops.aten.bmm.default(view_default_3, view_default_4)
        view_default_5: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.reshape.default(bmm_default_1, [2, 2, 2, 2])
        return (view_default_5,)
