format: 2
title: '[inductor] `div` with `matmul`, `permute` and `softmax` gives a wrong gradient, given half tensors'
target: inductor
kind: grad
severity: wrong-result
signature:
  target: inductor
  symptom: grad
  needs:
  - div
  - dtype:half
  - matmul
  - permute
  - softmax
  - transpose
  - with:view
  - aten:bmm
  - aten:div
  - aten:softmax
  - 'culprit:rewrite: _sfdp_pattern_11 (grad)'
status: open
origin: fuzzer
statements: 3
where: inputs[0].grad
eager: '[-0.0001949072, -0.0001949072, -0.0001949072] from index [0, 0, 1, 0] (3 of 48 differ)'
compiled: '[-3.457069e-05, -1.829863e-05, -2.026558e-06] from index [0, 0, 1, 0] (3 of 48 differ)'
evidence: 'Distance from float64: eager 1.97e-07, target 0.000193. Finite differences give -0.000195087 at [0, 0, 1, 0]: the target is wrong.'
culprit: 'rewrite: _sfdp_pattern_11'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_params_check
    line: 1026
    evidence: It is cured if `not iface.is_fp32_attention_fusion_safe(query.dtype)` (line 1026) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_extra_check.<locals>.fn
    line: 1084
    evidence: It is cured if `reject_zero_scale and _is_zero_scale(scale_factor_node.args[1])` (line 1084) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_functorch/aot_autograd.py
    function: aot_function.<locals>.returned_function
    line: 809
    evidence: It is cured if `cached_res is None` (line 809) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: shown
  - file: torch/_meta_registrations.py
    function: meta__scaled_dot_product_flash_attention_for_cpu_backward
    line: 6856
    evidence: Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: likely
  - file: torch/_meta_registrations.py
    function: meta__scaled_dot_product_flash_attention_for_cpu
    line: 6817
    evidence: Its rarest step here is taken by 0 of 6 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'remove_noop_ops'`.
    settings:
      inductor.disabled_passes: remove_noop_ops
  cure:
    knock_out: 'rewrite: _sfdp_pattern_11'
    spares:
    - torch/_inductor/pattern_matcher.py:ReplacementPatternEntry.apply
  stage: the backward graph after Inductor's passes
  listing: |-
    def forward(self, permute_default: "f16[2, 4, 2, 3][24, 3, 12, 1]cpu", permute_default_1: "f16[2, 4, 2, 3][24, 3, 12, 1]cpu", permute_default_2: "f16[2, 4, 2, 3][24, 3, 12, 1]cpu", getitem: "f16[2, 4, 2, 3][24, 3, 12, 1]cpu", getitem_1: "f32[2, 4, 2][8, 1, 4]cpu", tangents_1: "f16[2, 4, 2, 3][24, 6, 3, 1]cpu"):
        _scaled_dot_product_flash_attention_for_cpu_backward_default = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu_backward.default(tangents_1, permute_default, permute_default_1, permute_default_2, getitem, getitem_1, 0.0, False, scale = 0.5)
        getitem_2: "f16[2, 4, 2, 3][24, 3, 12, 1]cpu" = _scaled_dot_product_flash_attention_for_cpu_backward_default[0]
        getitem_3: "f16[2, 4, 2, 3][24, 3, 12, 1]cpu" = _scaled_dot_product_flash_attention_for_cpu_backward_default[1]
        getitem_4: "f16[2, 4, 2, 3][24, 3, 12, 1]cpu" = _scaled_dot_product_flash_attention_for_cpu_backward_default[2]
        permute_default_3: "f16[2, 2, 4, 3][24, 12, 3, 1]cpu" = torch.ops.aten.permute.default(getitem_4, [0, 2, 1, 3])
        permute_default_4: "f16[2, 2, 4, 3][24, 12, 3, 1]cpu" = torch.ops.aten.permute.default(getitem_3, [0, 2, 1, 3])
        permute_default_5: "f16[2, 2, 4, 3][24, 12, 3, 1]cpu" = torch.ops.aten.permute.default(getitem_2, [0, 2, 1, 3])
        return (permute_default_5, permute_default_4, permute_default_3)
