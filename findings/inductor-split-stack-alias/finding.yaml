format: 2
title: '[inductor] `split_stack_to_cats_pass` transposes the pieces of a `stack` along the last dimension'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.split_stack_to_cats_pass
  - split
  - stack
  - with:several-views
  - aten:split_with_sizes
  - aten:stack
  - 'culprit:rewrite: split_stack_to_cats (value)'
aliases:
- target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - set:inductor.pre_grad_fusion_options.split_stack_to_cats_pass
  - split
  - stack
  - with:several-views
  - aten:split
  - aten:stack
  - 'culprit:rewrite: split_stack_to_cats (alias)'
status: open
note: 'The example and the alias show another fault: the pass returns a view of its input where `stack` copies.'
origin: fuzzer
statements: 1
where: out
eager: '[[[13], [14]], [[15], [16]]]'
compiled: '[[[13], [15]], [[14], [16]]]'
evidence: 'Distance from float64: eager 0, target 1.'
culprit: 'rewrite: split_stack_to_cats'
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
    function: reshape_cat_node_to_stack
    line: 2562
    evidence: It swaps the stack axis with the split axis, here and in `permute_list`, which also reorders the pieces' own axes unless the two are adjacent. It should unflatten the split axis and move the new axis to `stack_dim`.
    certainty: read
  - file: torch/_inductor/fx_passes/split_cat.py
    function: split_stack_to_cats
    line: 2695
    evidence: Switching off the rewrite `split_stack_to_cats` cures it. It is cured if `len(new_cat_args) == 1` (line 2695) is taken as False. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: construct_cat_args
    line: 2344
    evidence: It is cured if `input == inputs[-1]` (line 2344) is taken as False. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: find_next_users
    line: 421
    evidence: It is cured if `getitem_user not in next_users` (line 421) is taken as False. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/pre_grad.py
    function: pre_grad_passes
    line: 391
    evidence: It is cured if `pass_name not in PRE_GRAD_PATTERNS` (line 391) is taken as True. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `split_stack_to_cats_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x):
          a, b, c, d = torch.split(x, [2, 2, 2, 2])
          return torch.stack([d], dim=-1)


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(8, 2)
          return (x,)
  cure:
    knock_out: 'rewrite: split_stack_to_cats'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:split_stack_to_cats
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[8, 2][2, 1]cpu"):
        split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [2, 2, 2, 2])
        getitem_3: "f32[2, 2][2, 1]cpu" = split_with_sizes[3]
        view: "f32[1, 2, 2][4, 2, 1]cpu" = torch.ops.aten.reshape.default(getitem_3, [1, 2, 2])
        permute: "f32[2, 2, 1][1, 2, 4]cpu" = torch.ops.aten.permute.default(view, [2, 1, 0])
        return (permute,)
