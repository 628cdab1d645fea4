format: 2
title: '[inductor] `mutate_cat_pass` turns a `cat` of `split` pieces into a view of the input'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.mutate_cat_pass
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - split
  - with:several-views
  - aten:cat
  - aten:split_with_sizes
  - 'culprit:rewrite: mutate_cat_node (alias)'
status: open
origin: fuzzer
statements: 1
where: out against inputs[0]
eager: separate
compiled: shares memory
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
    line: 1685
    evidence: It replaces a `cat` of consecutive pieces by a slice of the tensor that was split, which is a view where `cat` makes a copy. It should clone the slice when the result is returned or either tensor is written.
    certainty: read
  - file: torch/_inductor/fx_passes/split_cat.py
    function: normalize_cat_default
    line: 360
    evidence: Switching off the rewrite `normalize_cat_default` cures it. It is cured if `cat_node.args == new_args and cat_node.kwargs == new_kwargs and (cat_node.op == 'call_function') and` (line 360) is taken as True. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: is_sorted_and_consecutive
    line: 1496
    evidence: It is cured if `arr == sorted(arr)` (line 1496) is taken as False. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: TorchSplit._match
    line: 579
    evidence: It is cured if `user.args[-1] < 0` (line 579) is taken as True. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: has_same_parent_node
    line: 1470
    evidence: It is cured if `prev_node is None` (line 1470) is taken as False. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `mutate_cat_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}}}


      def program(x):
          a, b, c, d = x.split([1, 1, 1, 1], 1)
          return torch.cat(tensors=[c], dim=1)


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
        slice_1: "f32[4, 1][4, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 1, 2, 3)
        return (slice_1,)
