format: 2
title: '[inductor] `cat` with `split` and `tanh` gives a wrong input after the call, given `split_cat_pass` set and an in-place write'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.split_cat_pass
  - split
  - tanh
  - with:several-views
  - with:write
  - aten:cat
  - aten:split_with_sizes
  - aten:tanh
  - 'culprit:rewrite: simplify_split_cat (mutation)'
status: duplicate
duplicate_of: inductor-cat-split-alias
origin: fuzzer
statements: 3
where: inputs[0]
eager: '[13, 14, 15, 16] from index [3, 0] (4 of 16 differ)'
compiled: '[1, 1, 1, 1] from index [3, 0] (4 of 16 differ)'
evidence: 'Distance from float64: eager 0, target 15.'
culprit: 'rewrite: simplify_split_cat'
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
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.replace_cat
    line: 1105
    evidence: It is cured if `len(user_inputs_new_transformed) > 1` (line 1105) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.get_transform_params
    line: 891
    evidence: It is cured if `len(OrderedSet(subset_split_sections)) != 1` (line 891) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: simplify_split_cat
    line: 1440
    evidence: Switching off the rewrite `simplify_split_cat` cures it. It is cured if `not isinstance(split_sections, (list, tuple))` (line 1440) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.get_simplified_split_ranges
    line: 832
    evidence: It is cured if `len(split_sections) == len(split_ranges)` (line 832) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.simplify
    line: 719
    evidence: It is cured if `not transform_params_list` (line 719) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `split_cat_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x):
          a, b, c, d = torch.split(x, [1, 1, 1, 1])
          e = torch.cat([d], -2)
          e.tanh_()
          return e


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(4, 4)
          return (x,)
  cure:
    knock_out: 'rewrite: simplify_split_cat'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:simplify_split_cat
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[4, 4][4, 1]cpu"):
        split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [3, 1])
        getitem_1: "f32[1, 4][4, 1]cpu" = split_with_sizes[1]
        view: "f32[1, 1, 4][4, 4, 1]cpu" = torch.ops.aten.reshape.default(getitem_1, [1, 1, 4])
        permute: "f32[1, 1, 4][4, 4, 1]cpu" = torch.ops.aten.permute.default(view, [1, 0, 2])
        view_1: "f32[1, 4][4, 1]cpu" = torch.ops.aten.reshape.default(permute, [1, 4])
        tanh: "f32[1, 4][4, 1]cpu" = torch.ops.aten.tanh.default(view_1)
        view_3: "f32[1, 1, 4][4, 4, 1]cpu" = torch.ops.aten.reshape.default(tanh, [1, 1, 4])
        permute_2: "f32[1, 1, 4][4, 4, 1]cpu" = torch.ops.aten.permute.default(view_3, [1, 0, 2])
        view_4: "f32[1, 4][4, 1]cpu" = torch.ops.aten.reshape.default(permute_2, [1, 4])
        slice_tensor: "f32[1, 4][4, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 0, 3, 4)
        copy__default: "f32[1, 4][4, 1]cpu" = torch.ops.aten.copy_.default(slice_tensor, view_4)
        slice_2: "f32[1, 4][4, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 0, 3, 4)
        view_5: "f32[1, 1, 4][4, 4, 1]cpu" = torch.ops.aten.reshape.default(slice_2, [1, 1, 4])
        permute_3: "f32[1, 1, 4][4, 4, 1]cpu" = torch.ops.aten.permute.default(view_5, [1, 0, 2])
        view_6: "f32[1, 4][4, 1]cpu" = torch.ops.aten.reshape.default(permute_3, [1, 4])
        return (view_6,)
