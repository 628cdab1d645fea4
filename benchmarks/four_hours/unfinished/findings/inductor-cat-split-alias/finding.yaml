format: 2
title: '[inductor] `split_cat_pass` turns a `cat` of one `split` piece into a view of the input'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - set:inductor.pre_grad_fusion_options.split_cat_pass
  - split
  - with:several-views
  - aten:cat
  - aten:split_with_sizes
  - 'culprit:rewrite: simplify_split_cat (alias)'
aliases:
- target: inductor
  symptom: value
  needs:
  - caller:write
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - set:inductor.pre_grad_fusion_options.split_cat_pass
  - split
  - with:several-views
  - aten:cat
  - aten:split_with_sizes
  - 'culprit:rewrite: simplify_split_cat (mutation)'
- target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.split_cat_pass
  - split
  - with:several-views
  - aten:cat
  - aten:split_with_sizes
  - 'culprit:rewrite: simplify_split_cat (alias)'
status: open
origin: fuzzer
statements: 1
where: out against inputs[0]
eager: separate
compiled: shares memory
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
    line: 1117
    evidence: When one input is left it uses that input, a view of the tensor that was split, in place of the `cat`, which makes a copy. It should clone it when the result is returned or either tensor is written.
    certainty: read
  - file: torch/_inductor/fx_passes/split_cat.py
    function: simplify_split_cat
    line: 1440
    evidence: Switching off the rewrite `simplify_split_cat` cures it. It is cured if `not isinstance(split_sections, (list, tuple))` (line 1440) is taken as True. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.get_simplified_split_ranges
    line: 832
    evidence: It is cured if `len(split_sections) == len(split_ranges)` (line 832) is taken as True. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: SplitCatSimplifier.simplify
    line: 719
    evidence: It is cured if `not transform_params_list` (line 719) is taken as True. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: TorchSplit._match
    line: 579
    evidence: It is cured if `user.args[-1] < 0` (line 579) is taken as True. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `split_cat_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}}}


      def program(x):
          a, b, c, d = x.split([1, 1, 1, 1])
          return torch.cat([c])


      def make_inputs():
          x = torch.tensor([1.0, 2.0, 3.0, 4.0])
          return (x,)
  cure:
    knock_out: 'rewrite: simplify_split_cat'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:simplify_split_cat
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[4][1]cpu"):
        split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [2, 1, 1])
        getitem_1: "f32[1][1]cpu" = split_with_sizes[1]
        return (getitem_1,)
