format: 2
title: '[inductor] `efficient_conv_bn_eval_fx_passes` drops a convolution''s keyword arguments'
target: inductor
kind: shape
severity: wrong-result
signature:
  target: inductor
  symptom: shape
  needs:
  - batch_norm
  - conv2d
  - set:inductor.efficient_conv_bn_eval_fx_passes
  - aten:convolution
  - aten:native_batch_norm
  - 'culprit:rewrite: efficient_conv_bn_eval_graph_transform_inlined (shape)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/196165
origin: fuzzer
statements: 1
where: out
eager: (2, 2, 1, 3)
compiled: (2, 2, 1, 1)
culprit: 'rewrite: efficient_conv_bn_eval_graph_transform_inlined'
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
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/efficient_conv_bn_eval.py
    function: efficient_conv_bn_eval_graph_transform_inlined
    line: 229
    evidence: It rebuilds the convolution from `conv_node.args` alone, so `padding`, or a stride or bias given by keyword, falls back to its default. It should carry `conv_node.kwargs` over too.
    certainty: read
  - file: torch/_inductor/fx_passes/efficient_conv_bn_eval.py
    function: efficient_conv_bn_eval_decomposed
    line: 115
    evidence: A guess. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: guess
  - file: torch/_inductor/decomposition.py
    function: _get_shape_permutation_like
    line: 993
    evidence: A guess. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: guess
  - file: torch/_prims/__init__.py
    function: _split_dim_meta
    line: 1611
    evidence: A guess. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: _reshape_view_helper_core_alg
    line: 4158
    evidence: A guess. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.efficient_conv_bn_eval_fx_passes = False`.
    settings:
      inductor.efficient_conv_bn_eval_fx_passes: false
  cure:
    knock_out: 'rewrite: efficient_conv_bn_eval_graph_transform_inlined'
    spares:
    - torch/_inductor/fx_passes/efficient_conv_bn_eval.py:efficient_conv_bn_eval_graph_transform_inlined
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu", arg1_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu", arg2_1: "f32[2][1]cpu", arg3_1: "f32[2][1]cpu"):
        full_1: "f32[2][1]cpu" = torch.ops.aten.full.default([2], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_1: "f32[2][1]cpu" = torch.ops.aten.full.default([2], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_2: "f32[2, 1, 1, 1][1, 1, 1, 1]cpu" = torch.ops.aten.full.default([2, 1, 1, 1], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(arg3_1, 1e-05)
        rsqrt: "f32[2][1]cpu" = torch.ops.aten.rsqrt.default(add)
        view: "f32[2, 1, 1, 1][1, 1, 1, 1]cpu" = torch.ops.aten.reshape.default(rsqrt, [-1, 1, 1, 1])
        mul_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.mul.Tensor(arg1_1, view)
        view_2: "f32[2][1]cpu" = torch.ops.aten.reshape.default(view, [2])
        full_default: "f32[2][1]cpu" = torch.ops.aten.full.default([2], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub: "f32[2][1]cpu" = torch.ops.aten.sub.Tensor(full_default, arg2_1)
        mul_2: "f32[2][1]cpu" = torch.ops.aten.mul.Tensor(view_2, sub)
        convolution: "f32[2, 2, 1, 1][2, 1, 1, 1]cpu" = torch.ops.aten.convolution.default(arg0_1, mul_1, mul_2, [1, 1], [0, 0], [1, 1], False, [0, 0], 1)
        return (convolution,)
