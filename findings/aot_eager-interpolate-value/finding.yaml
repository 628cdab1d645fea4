format: 2
title: '[aot_eager] nearest `interpolate` whose scale leaves the size unchanged picks other pixels than eager'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - interpolate
  - aten:upsample_nearest2d
status: reported
upstream: https://github.com/pytorch/pytorch/issues/175154
origin: fuzzer
where: out
eager: '[2, 3, 4, 6] from index [0, 0, 0, 1] (12 of 16 differ)'
compiled: '[1, 1, 1, 5] from index [0, 0, 0, 1] (12 of 16 differ)'
evidence: 'Distance from float64: eager 0, target 3.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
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
  - file: torch/_subclasses/functional_tensor.py
    function: FunctionalTensor.to
    line: 363
    evidence: A guess. Its rarest step here is taken by 2 of 17 passing neighbours.
    certainty: guess
  - file: torch/_decomp/decompositions.py
    function: _compute_upsample_nearest_indices
    line: 3783
    evidence: It is cured if `scales[d] is not None and scales[d] > 0` (line 3783) is taken as False. Its rarest step here is taken by 1 of 17 passing neighbours.
    certainty: shown
  - file: torch/_decomp/decompositions.py
    function: _upsample_nearest_vec
    line: 3732
    evidence: It is cured if `scale_factors` (line 3732) is taken as False. Its rarest step here is taken by 2 of 17 passing neighbours.
    certainty: shown
  - file: torch/_decomp/decompositions.py
    function: _upsample_nearest
    line: 3898
    evidence: A guess. Its rarest step here is taken by 1 of 17 passing neighbours.
    certainty: guess
  - file: torch/_meta_registrations.py
    function: meta_index_Tensor
    line: 4098
    evidence: A guess. Its rarest step here is taken by 1 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.nn.functional.interpolate(x, scale_factor=1.25)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.nn.functional.interpolate(x, scale_factor=1.25)
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
          return (x,)
  cure:
    knock_out: 'branch: torch/_decomp/decompositions.py:_compute_upsample_nearest_indices: False for scales[d] is not None and scales[d] > 0'
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu"):
        arange: "f32[2][1]cpu" = torch.ops.aten.arange.default(2, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(arange, 0.0)
        mul: "f32[2][1]cpu" = torch.ops.aten.mul.Tensor(add, 0.8)
        _to_copy: "i64[2][1]cpu" = torch.ops.aten._to_copy.default(mul, dtype = torch.int64)
        unsqueeze: "i64[2, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(_to_copy, -1)
        arange_1: "f32[2][1]cpu" = torch.ops.aten.arange.default(2, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
        add_1: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(arange_1, 0.0)
        mul_1: "f32[2][1]cpu" = torch.ops.aten.mul.Tensor(add_1, 0.8)
        _to_copy_1: "i64[2][1]cpu" = torch.ops.aten._to_copy.default(mul_1, dtype = torch.int64)
        _unsafe_index: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten._unsafe_index.Tensor(arg0_1, [None, None, unsqueeze, _to_copy_1])
        return (_unsafe_index,)
