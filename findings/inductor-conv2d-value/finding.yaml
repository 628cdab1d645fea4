format: 2
title: '[inductor] with `freezing`, one convolution is scaled by the number that was meant for another'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - caller:no_grad
  - conv2d
  - mul
  - set:inductor.freezing
  - aten:convolution
  - aten:mul
  - 'culprit:rewrite: binary_folding_init.folded_op (value)'
status: open
note: Binary folding keeps every number that it folds in one buffer, `other_tensor`, so a later one replaces an earlier.
origin: fuzzer
statements: 1
where: out[1]
eager: '[9207, 10624.5, 14877, 16294.5] from index [0, 0, 0, 0] (32 of 32 differ)'
compiled: '[18414, 21249, 29754, 32589] from index [0, 0, 0, 0] (32 of 32 differ)'
evidence: 'Distance from float64: eager 0, target 8.75e+04.'
culprit: 'rewrite: binary_folding_init.folded_op'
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
  2.16.0: fixed
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/fx_passes/freezing_patterns.py
    function: freezing_passes
    line: 61
    evidence: It is cured if `counters['inductor']['binary_folding'] == binary_folding` (line 61) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/binary_folding.py
    function: binary_folding_init.<locals>._create_new_conv_node
    line: 348
    evidence: A guess. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/compile_fx.py
    function: fw_compiler_freezing
    line: 2136
    evidence: A guess. Its rarest step here is taken by 9 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/binary_folding.py
    function: binary_folding_init.<locals>.folded_op
    line: 470
    evidence: Switching off the rewrite `binary_folding_init.folded_op` cures it. That was tried with the graph passes alone. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/binary_folding.py
    function: binary_folding_init.<locals>.resize_scalar_or_tensor_to_shape
    line: 326
    evidence: A guess. Its rarest step here is taken by 7 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.freezing = False`.
    settings:
      inductor.freezing: false
  cure:
    knock_out: 'rewrite: binary_folding_init.folded_op'
    spares:
    - torch/_inductor/fx_passes/binary_folding.py:binary_folding_init.<locals>.folded_op
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg4_1: "f32[2, 4, 4, 4][64, 16, 4, 1]cpu"):
        _reorder_convolution_weight_1: "f32[4, 4, 3, 3][1, 0, 0, 0]cpu" = self._frozen_param10
        _reorder_convolution_weight: "f32[4, 4, 3, 3][1, 0, 0, 0]cpu" = self._frozen_param11
        _convolution_pointwise_default_1: "f32[2, 4, 2, 2][16, 1, 8, 4]cpu" = torch.ops.mkldnn._convolution_pointwise.default(arg4_1, _reorder_convolution_weight_1, None, [0, 0], [1, 1], [1, 1], 1, 'none', [], '')
        inductor_force_stride_order_default: "f32[2, 4, 2, 2][16, 4, 2, 1]cpu" = torch.ops.prims.inductor_force_stride_order.default(_convolution_pointwise_default_1, (16, 4, 2, 1))
        _convolution_pointwise_default: "f32[2, 4, 2, 2][16, 1, 8, 4]cpu" = torch.ops.mkldnn._convolution_pointwise.default(arg4_1, _reorder_convolution_weight, None, [0, 0], [1, 1], [1, 1], 1, 'none', [], '')
        inductor_force_stride_order_default_1: "f32[2, 4, 2, 2][16, 4, 2, 1]cpu" = torch.ops.prims.inductor_force_stride_order.default(_convolution_pointwise_default, (16, 4, 2, 1))
        return (inductor_force_stride_order_default, inductor_force_stride_order_default_1)
