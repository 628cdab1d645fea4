format: 2
title: '[inductor] `split_cat_to_slices_pass` concatenates along the `split`''s dimension, not the `cat`''s'
target: inductor
kind: shape
severity: wrong-result
signature:
  target: inductor
  symptom: shape
  needs:
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - set:inductor.pre_grad_fusion_options.split_cat_to_slices_pass
  - split
  - with:several-views
  - aten:cat
  - aten:split
  - 'culprit:rewrite: split_cat_to_slices (shape)'
status: open
origin: fuzzer
statements: 1
where: out
eager: (4, 2)
compiled: (2, 4)
culprit: 'rewrite: split_cat_to_slices'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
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
    function: split_cat_to_slices
    line: 2430
    evidence: It never reads the `dim` of the `cat`, and merges neighbouring pieces into one slice along the dimension of the `split`. It should skip a `cat` whose dimension differs from `split_dim`.
    certainty: read
  - file: torch/_inductor/fx_passes/split_cat.py
    function: construct_cat_args
    line: 2349
    evidence: It is cured if `parent != parents_seen[-1] or input == inputs[-1]` (line 2349) is taken as False. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: update_args_from_split_getitem
    line: 2167
    evidence: It is cured if `len(sublist) >= threshold_to_cat` (line 2167) is taken as False. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: TorchSplit._match
    line: 579
    evidence: It is cured if `user.args[-1] < 0` (line 579) is taken as True. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: find_next_users
    line: 421
    evidence: It is cured if `getitem_user not in next_users` (line 421) is taken as False. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `split_cat_to_slices_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}}}


      def program(x):
          a, b, c, d = x.split(2, 1)
          return torch.cat([b, c])


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(2, 8)
          return (x,)
  cure:
    knock_out: 'rewrite: split_cat_to_slices'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:split_cat_to_slices
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2, 8][8, 1]cpu"):
        slice_1: "f32[2, 4][8, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 1, 2, 6)
        return (slice_1,)
