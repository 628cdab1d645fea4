format: 2
title: '[inductor] `conv_transpose2d` with `gelu` makes two outputs one object instead of separate copies, given `no_grad` around the call and `inductor.freezing` set'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - caller:no_grad
  - conv_transpose2d
  - gelu
  - set:inductor.freezing
  - aten:convolution
  - aten:gelu
status: open
origin: fuzzer
statements: 1
where: out[0] against out[1]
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/compile_fx.py
    function: fw_compiler_freezing
    line: 2580
    evidence: A guess. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/freezing.py
    function: _freeze
    line: 111
    evidence: A guess. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/pre_grad.py
    function: fuse_conv_bn
    line: 526
    evidence: A guess. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/freezing_patterns.py
    function: freezing_passes
    line: 44
    evidence: A guess. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/freezing.py
    function: replace_params_with_constants
    line: 39
    evidence: A guess. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.freezing = False`.
    settings:
      inductor.freezing: false
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg1_1: "f32[2, 2, 2][4, 2, 1]cpu"):
        _reorder_convolution_transpose_weight: "f32[2, 2, 2, 2][1, 0, 0, 0]cpu" = self._frozen_param2
        unsqueeze: "f32[1, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.unsqueeze.default(arg1_1, 0)
        _convolution_transpose_pointwise_default: "f32[1, 2, 3, 3][18, 9, 3, 1]cpu" = torch.ops.mkldnn._convolution_transpose_pointwise.default(unsqueeze, _reorder_convolution_transpose_weight, None, [0, 0], [0, 0], [1, 1], [1, 1], 1, 'none', [], '')
        squeeze: "f32[2, 3, 3][9, 3, 1]cpu" = torch.ops.aten.squeeze.dim(_convolution_transpose_pointwise_default, 0)
        mul: "f32[2, 3, 3][9, 3, 1]cpu" = torch.ops.aten.mul.Tensor(squeeze, 0.5)
        mul_1: "f32[2, 3, 3][9, 3, 1]cpu" = torch.ops.aten.mul.Tensor(squeeze, 0.7071067811865476)
        erf: "f32[2, 3, 3][9, 3, 1]cpu" = torch.ops.aten.erf.default(mul_1)
        add: "f32[2, 3, 3][9, 3, 1]cpu" = torch.ops.aten.add.Tensor(erf, 1)
        mul_2: "f32[2, 3, 3][9, 3, 1]cpu" = torch.ops.aten.mul.Tensor(mul, add)
        inductor_force_stride_order_default: "f32[2, 3, 3][9, 3, 1]cpu" = torch.ops.prims.inductor_force_stride_order.default(mul_2, (9, 3, 1))
        return (inductor_force_stride_order_default, inductor_force_stride_order_default)
