format: 2
title: '[inductor] linear binary folding moves a `mul` across a `reshape` that changes the last dimension'
target: inductor
kind: shape
severity: wrong-result
signature:
  target: inductor
  symptom: shape
  needs:
  - caller:no_grad
  - mm
  - reshape
  - set:inductor.enable_linear_binary_folding
  - set:inductor.freezing
  - with:view
  - aten:mm
  - 'culprit:rewrite: binary_folding_init.folded_op (shape)'
status: open
origin: fuzzer
where: out
eager: (4, 2)
compiled: (4, 1)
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/binary_folding.py
    function: binary_folding_init.<locals>._is_foldable_pattern
    line: 291
    evidence: It accepts any `reshape` between the `mm` and the binary operation, and the operand is then checked against the weight's columns only, so a broadcast against the reshaped result is lost. It should require that the `reshape` keeps the last dimension.
    certainty: read
  - file: torch/_inductor/fx_passes/binary_folding.py
    function: binary_folding_init.<locals>.folded_op
    line: 481
    evidence: Switching off the rewrite `binary_folding_init.folded_op` cures it. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/binary_folding.py
    function: binary_folding_init.<locals>._create_new_linear_node
    line: 405
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/binary_folding.py
    function: binary_folding_init.<locals>.resize_scalar_or_tensor_to_shape
    line: 327
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_subclasses/meta_utils.py
    function: MetaConverter.meta_tensor
    line: 2227
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.enable_linear_binary_folding = False`.
    settings:
      inductor.enable_linear_binary_folding: false
  cure:
    knock_out: 'rewrite: binary_folding_init.folded_op'
    spares:
    - torch/_inductor/fx_passes/binary_folding.py:binary_folding_init.<locals>.folded_op
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg2_1: "f32[2, 2][2, 1]cpu"):
        permute_default: "f32[2, 2][1, 2]cpu" = self._frozen_param3
        _mkl_reorder_linear_weight: "f32[1459233, 1][1, 0]cpu" = self._frozen_param4
        _mkl_linear: "f32[2, 2][2, 1]cpu" = torch.ops.mkl._mkl_linear(arg2_1, _mkl_reorder_linear_weight, permute_default, None, 2)
        view: "f32[4, 1][1, 1]cpu" = torch.ops.aten.reshape.default(_mkl_linear, [-1, 1])
        return (view,)
