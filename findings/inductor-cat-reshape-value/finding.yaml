format: 2
title: '[inductor] `move_view_after_cat_aten_pass` misorders a `cat` of reshaped `split` pieces'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - cat
  - reshape
  - set:inductor.post_grad_fusion_options
  - set:inductor.post_grad_fusion_options.move_view_after_cat_aten_pass
  - set:inductor.post_grad_fusion_options.normalization_aten_pass
  - split
  - with:several-views
  - with:view
  - aten:cat
  - aten:split_with_sizes
  - 'culprit:rewrite: normalize_cat_default_aten (value)'
status: open
origin: fuzzer
statements: 4
where: out
eager: '[5, 6, 9, 10] from index [0, 2] (12 of 16 differ)'
compiled: '[3, 4, 5, 6] from index [0, 2] (12 of 16 differ)'
evidence: 'Distance from float64: eager 0, target 6.'
culprit: 'rewrite: normalize_cat_default_aten'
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
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/split_cat.py
    function: move_view_after_cat
    line: 3019
    evidence: It compares `cat_dim`, an axis of the reshaped pieces, with `split_dim`, an axis of the source, and when the numbers match it replaces the `cat` by a plain reshape of the source. It should first check that the reshapes keep the sizes before that axis; here they go from 1 to 2, so `cat` interleaves the pieces.
    certainty: read
  - file: torch/_inductor/fx_passes/split_cat.py
    function: normalize_cat_default_aten
    line: 2019
    evidence: Switching off the rewrite `normalize_cat_default_aten` cures it. It is cured if `'val' not in tensor.meta` (line 2019) is taken as True. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: is_sorted_and_consecutive
    line: 1496
    evidence: It is cured if `arr == sorted(arr)` (line 1496) is taken as False. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_prims/__init__.py
    function: _collapse_view_helper
    line: 1492
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_prims/__init__.py
    function: _split_dim_meta
    line: 1631
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  workaround:
    description: Leave `move_view_after_cat_aten_pass` out of `torch._inductor.config.post_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.post_grad_fusion_options": {"normalization_aten_pass": {"threshold_to_cat": 2}}}


      def program(x):
          a, b, c, d = x.split([1, 1, 1, 1], -2)
          e = a.reshape(-1, 2)
          f = b.reshape(-1, 2)
          g = c.reshape(-1, 2)
          return torch.cat([e, f, g, d.reshape(-1, 2)], 1)


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(1, 4, 4)
          return (x,)
  cure:
    knock_out: 'rewrite: move_view_after_cat'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:move_view_after_cat
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[1, 4, 4][16, 4, 1]cpu"):
        split_with_sizes_default = torch.ops.aten.split_with_sizes.default(arg0_1, [1, 1, 1, 1], dim = 1)
        getitem: "f32[1, 1, 4][16, 4, 1]cpu" = split_with_sizes_default[0]
        getitem_1: "f32[1, 1, 4][16, 4, 1]cpu" = split_with_sizes_default[1]
        getitem_2: "f32[1, 1, 4][16, 4, 1]cpu" = split_with_sizes_default[2]
        getitem_3: "f32[1, 1, 4][16, 4, 1]cpu" = split_with_sizes_default[3]
        view: "f32[2, 2][2, 1]cpu" = torch.ops.aten.reshape.default(getitem, [-1, 2])
        view_1: "f32[2, 2][2, 1]cpu" = torch.ops.aten.reshape.default(getitem_1, [-1, 2])
        view_2: "f32[2, 2][2, 1]cpu" = torch.ops.aten.reshape.default(getitem_2, [-1, 2])
        view_3: "f32[2, 2][2, 1]cpu" = torch.ops.aten.reshape.default(getitem_3, [-1, 2])
        reshape_default: "f32[2, 8][8, 1]cpu" = torch.ops.aten.reshape.default(arg0_1, [2, 8])
        return (reshape_default,)
