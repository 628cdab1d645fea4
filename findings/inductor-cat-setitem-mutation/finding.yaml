format: 2
title: '[inductor] `cat` with `setitem` and `split` scales an input by 0.5, given `mutate_cat_pass` set, `normalization_pass` set and an in-place write'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - cat
  - mul
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.mutate_cat_pass
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - setitem
  - split
  - with:several-views
  - with:view
  - with:write
  - aten:cat
  - aten:mul
  - aten:split_with_sizes
  - 'culprit:rewrite: mutate_cat_node (mutation)'
status: duplicate
duplicate_of: inductor-cat-split-alias-2
origin: fuzzer
statements: 3
where: inputs[0]
eager: '[4, 8] from index [0, 3] (2 of 16 differ)'
compiled: '[2, 4] from index [0, 3] (2 of 16 differ)'
evidence: 'Distance from float64: eager 0, target 4.'
culprit: 'rewrite: mutate_cat_node'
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
    function: mutate_cat_node
    line: 1664
    evidence: Switching off the rewrite `mutate_cat_node` cures it. It is cured if `is_node_meta_valid(split_node.args[0])` (line 1664) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: TorchSplit._match
    line: 579
    evidence: It is cured if `user.args[-1] < 0` (line 579) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 2 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: has_same_parent_node
    line: 1470
    evidence: It is cured if `prev_node is None` (line 1470) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: is_sorted_and_consecutive
    line: 1496
    evidence: It is cured if `arr == sorted(arr)` (line 1496) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: normalize_split_base
    line: 203
    evidence: It is cured if `split_node.args == new_args and split_node.kwargs == new_kwargs and (split_node.op == 'call_function` (line 203) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `mutate_cat_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}}}


      def program(x):
          a, b, c, d = x.split([1, 1, 1, 1], 1)
          e = torch.cat([d], dim=1)
          e[:2] *= 0.5
          return e


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(4, 4)
          return (x,)
  cure:
    knock_out: 'rewrite: mutate_cat_node'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:mutate_cat_node
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[4, 4][4, 1]cpu"):
        slice_3: "f32[4, 1][4, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 1, 3, 4)
        slice_1: "f32[4, 1][4, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 1, 3, 4)
        slice_2: "f32[2, 1][4, 1]cpu" = torch.ops.aten.slice.Tensor(slice_1, 0, 0, 2)
        mul: "f32[2, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(slice_2, 0.5)
        slice_tensor: "f32[4, 1][4, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 1, 3, 4)
        slice_scatter_default: "f32[4, 1][4, 1]cpu" = torch.ops.aten.slice_scatter.default(slice_tensor, mul, 0, 0, 2)
        slice_scatter_default_1: "f32[4, 4][4, 1]cpu" = torch.ops.aten.slice_scatter.default(arg0_1, slice_scatter_default, 1, 3, 4)
        slice_8: "f32[4, 1][4, 1]cpu" = torch.ops.aten.slice.Tensor(slice_scatter_default_1, 1, 3, 4)
        slice_9: "f32[2, 1][4, 1]cpu" = torch.ops.aten.slice.Tensor(slice_8, 0, 0, 2)
        slice_10: "f32[4, 1][4, 1]cpu" = torch.ops.aten.slice.Tensor(slice_scatter_default_1, 1, 3, 4)
        slice_4: "f32[4, 1][4, 1]cpu" = torch.ops.aten.slice.Tensor(slice_scatter_default_1, 1, 3, 4)
        slice_5: "f32[2, 1][4, 1]cpu" = torch.ops.aten.slice.Tensor(slice_4, 0, 0, 2)
        slice_tensor_1: "f32[4, 1][4, 1]cpu" = torch.ops.aten.slice.Tensor(slice_scatter_default_1, 1, 3, 4)
        slice_scatter_default_2: "f32[4, 1][4, 1]cpu" = torch.ops.aten.slice_scatter.default(slice_tensor_1, slice_5, 0, 0, 2)
        slice_scatter_default_3: "f32[4, 4][4, 1]cpu" = torch.ops.aten.slice_scatter.default(slice_scatter_default_1, slice_scatter_default_2, 1, 3, 4)
        copy_: "f32[4, 4][4, 1]cpu" = torch.ops.aten.copy_.default(arg0_1, slice_scatter_default_3)
        slice_13: "f32[4, 1][4, 1]cpu" = torch.ops.aten.slice.Tensor(slice_scatter_default_3, 1, 3, 4)
        return (slice_13,)
