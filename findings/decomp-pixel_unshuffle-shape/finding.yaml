format: 2
title: '[aot_eager_decomp_partition] `pixel_unshuffle` of an empty tensor keeps its shape in eager, but not when compiled'
target: aot_eager_decomp_partition
kind: shape
severity: wrong-result
signature:
  target: aot_eager_decomp_partition
  symptom: shape
  needs:
  - pixel_unshuffle
  - aten:pixel_unshuffle
status: wontfix
upstream: https://github.com/pytorch/pytorch/pull/192816
note: 'Eager''s fault: the CPU kernel returns a clone of an empty input, while the compiled result has the documented shape.'
origin: fuzzer
where: out
eager: (0, 2, 2)
compiled: (0, 1, 1)
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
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
  - file: torch/_refs/nn/functional/__init__.py
    function: pixel_unshuffle
    line: 1343
    evidence: Switching off the decomposition `aten.pixel_unshuffle` cures it. Its rarest step here is taken by 2 of 16 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_tensor.py
    function: FakeTensorMode._validate_cache_key
    line: 3099
    evidence: A guess. Its rarest step here is taken by 2 of 16 passing neighbours.
    certainty: guess
  - file: torch/_prims_common/__init__.py
    function: are_strides_like_channels_last_or_false
    line: 2022
    evidence: A guess. Its rarest step here is taken by 2 of 16 passing neighbours.
    certainty: guess
  - file: torch/_prims/__init__.py
    function: _as_strided_meta
    line: 1243
    evidence: A guess. Its rarest step here is taken by 2 of 16 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AnalyzeCustomOpInputOutputMode.__torch_dispatch__
    line: 474
    evidence: A guess. Its rarest step here is taken by 2 of 16 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.nn.functional.pixel_unshuffle(x, 2)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.nn.functional.pixel_unshuffle(x, 2)
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.zeros(0, 2, 2)
          return (x,)
  cure:
    knock_out: 'decomposition: aten.pixel_unshuffle'
  stage: AOTAutograd's forward graph after decomposition, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[0, 2, 2][4, 2, 1]cpu"):
        view: "f32[0, 1, 2, 1, 2][4, 4, 2, 2, 1]cpu" = torch.ops.aten.view.default(arg0_1, [0, 1, 2, 1, 2])
        permute: "f32[0, 2, 2, 1, 1][4, 2, 1, 4, 2]cpu" = torch.ops.aten.permute.default(view, [0, 2, 4, 1, 3])
        view_1: "f32[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.view.default(permute, [0, 1, 1])
        clone: "f32[0, 1, 1][1, 1, 1]cpu" = torch.ops.aten.clone.default(view_1, memory_format = torch.contiguous_format)
        return (clone,)
