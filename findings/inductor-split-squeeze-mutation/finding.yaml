format: 2
title: '[inductor] `unbind_stack_pass` makes `stack` a view, so writing to the result changes the input'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - caller:write
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - set:inductor.pre_grad_fusion_options.split_cat_pass
  - set:inductor.pre_grad_fusion_options.unbind_stack_pass
  - split
  - squeeze
  - stack
  - with:several-views
  - with:view
  - aten:split_with_sizes
  - aten:stack
  - 'culprit:rewrite: merge_unbind_stack (mutation)'
status: duplicate
duplicate_of: inductor-cat-split-alias
origin: fuzzer
statements: 3
where: inputs[0]
eager: '[[1, 2, 3], [4, 5, 6]]'
compiled: '[[2, 3, 4], [5, 6, 7]]'
evidence: 'Distance from float64: eager 0, target 1.'
culprit: 'rewrite: merge_unbind_stack'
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
    line: 1117
    evidence: When one input is left it uses that input, here a `movedim` view of the argument, in place of the `stack`, which makes a copy. It should clone it when the result is returned or either tensor is written.
    certainty: read
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.get_simplified_split_ranges
    line: 832
    evidence: It is cured if `len(split_sections) == len(split_ranges)` (line 832) is taken as True. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.simplify
    line: 719
    evidence: It is cured if `not transform_params_list` (line 719) is taken as True. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: UnbindCatRemover.remove_unbind
    line: 1178
    evidence: It is cured if `not is_sorted_and_consecutive(getitem_indices) or len(getitem_indices) != len(unbind_node.meta['exam` (line 1178) is taken as True. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.merge_consecutive_inputs
    line: 797
    evidence: It is cured if `input_ == cur_range[1] + 1` (line 797) is taken as False. Its rarest step here is taken by 1 of 7 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `unbind_stack_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "split_cat_pass": {"threshold_to_cat": 2}}}


      def program(x):
          a, b, c = torch.split(x, [1, 1, 1], dim=1)
          d = a.squeeze(1)
          e = b.squeeze(1)
          return torch.stack([d, e, c.squeeze(dim=1)])


      def make_inputs():
          x = torch.tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out = run(x)
          out.add_(1)
          return out
  cure:
    knock_out: 'rewrite: merge_unbind_stack'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:merge_unbind_stack
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2, 3][3, 1]cpu"):
        permute: "f32[3, 2][1, 3]cpu" = torch.ops.aten.permute.default(arg0_1, [1, 0])
        return (permute,)
