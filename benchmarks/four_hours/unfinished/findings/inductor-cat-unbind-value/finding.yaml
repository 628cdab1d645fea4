format: 2
title: '[inductor] `unbind_cat_to_view_pass` misorders the elements of a `cat` with `dim=-1`'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - cat
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.unbind_cat_to_view_pass
  - unbind
  - with:several-views
  - aten:cat
  - aten:unbind
  - 'culprit:rewrite: unbind_cat_to_view (value)'
status: open
origin: fuzzer
statements: 1
where: out
eager: '[1, 3, 2, 4]'
compiled: '[1, 2, 3, 4]'
evidence: 'Distance from float64: eager 0, target 1.'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/split_cat.py
    function: reshape_cat_node
    line: 2213
    evidence: It indexes `permute_list`, which has one more axis than the `cat`, with a negative `cat_dim`, so -1 names the wrong axis and the transpose here becomes the identity. It should first normalise `cat_dim` against the rank of the `cat`.
    certainty: read
  - file: torch/_inductor/fx_passes/split_cat.py
    function: unbind_cat_to_view
    line: 2520
    evidence: Switching off the rewrite `unbind_cat_to_view` cures it. It is cured if `len(new_cat_args) == 1` (line 2520) is taken as False. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: construct_cat_args
    line: 2349
    evidence: It is cured if `parent != parents_seen[-1] or input == inputs[-1]` (line 2349) is taken as False. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: update_args_from_unbind_getitem
    line: 2247
    evidence: A guess. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/pre_grad.py
    function: pre_grad_passes
    line: 391
    evidence: It is cured if `pass_name not in PRE_GRAD_PATTERNS` (line 391) is taken as True. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `unbind_cat_to_view_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x):
          a, b = torch.unbind(x, dim=1)
          return torch.cat([a, b], dim=-1)


      def make_inputs():
          x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          return (x,)
  cure:
    knock_out: 'rewrite: unbind_cat_to_view'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:unbind_cat_to_view
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2, 2][2, 1]cpu"):
        permute: "f32[2, 2][2, 1]cpu" = torch.ops.aten.permute.default(arg0_1, [0, 1])
        view: "f32[4][1]cpu" = torch.ops.aten.reshape.default(permute, [4])
        return (view,)
