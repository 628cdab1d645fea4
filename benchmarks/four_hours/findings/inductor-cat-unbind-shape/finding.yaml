format: 2
title: '[inductor] `cat` with `unbind` gives the result shape (4,) instead of (8,), given `unbind_cat_to_view_pass` set'
target: inductor
kind: shape
severity: wrong-result
signature:
  target: inductor
  symptom: shape
  needs:
  - cat
  - getitem
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.unbind_cat_to_view_pass
  - unbind
  - with:several-views
  - with:view
  - aten:cat
  - aten:unbind
  - 'culprit:rewrite: unbind_cat_to_view (shape)'
status: open
origin: fuzzer
where: out
eager: (8,)
compiled: (4,)
culprit: 'rewrite: unbind_cat_to_view'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/split_cat.py
    function: unbind_cat_to_view
    line: 2520
    evidence: Switching off the rewrite `unbind_cat_to_view` cures it. It is cured if `len(new_cat_args) == 1` (line 2520) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: construct_cat_args
    line: 2344
    evidence: It is cured if `input == inputs[-1]` (line 2344) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/pre_grad.py
    function: pre_grad_passes
    line: 391
    evidence: It is cured if `pass_name not in PRE_GRAD_PATTERNS` (line 391) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: find_next_users
    line: 421
    evidence: It is cured if `getitem_user not in next_users` (line 421) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: remove_split_unbind_children
    line: 2377
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  workaround:
    description: Leave `unbind_cat_to_view_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x):
          return torch.cat([torch.unbind(x)[2], x[3]])


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(4, 4)
          return (x,)
  cure:
    knock_out: 'rewrite: unbind_cat_to_view'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:unbind_cat_to_view
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[4, 4][4, 1]cpu"):
        select: "f32[4][1]cpu" = torch.ops.aten.select.int(arg0_1, 0, 3)
        return (select,)
