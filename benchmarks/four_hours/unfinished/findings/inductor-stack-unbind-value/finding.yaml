format: 2
title: '[inductor] `unbind_stack_to_slices_pass` permutes twice when `stack` and `unbind` differ in `dim`'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - set:inductor.pre_grad_fusion_options.unbind_stack_to_slices_pass
  - stack
  - unbind
  - with:several-views
  - aten:stack
  - aten:unbind
  - 'culprit:rewrite: unbind_stack_to_slices (value)'
status: open
origin: fuzzer
statements: 1
where: out
eager: '[[[1, 2], [5, 6]], [[3, 4], [7, 8]]]'
compiled: '[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]'
evidence: 'Distance from float64: eager 0, target 2.'
culprit: 'rewrite: unbind_stack_to_slices'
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
    function: unbind_stack_to_slices
    line: 2768
    evidence: '`construct_cat_args` has already permuted the data to the dimension of the `stack`, but this call passes `unbind_dim`, so `reshape_cat_node_to_stack` permutes it again and undoes the first. It should permute once only.'
    certainty: read
  - file: torch/_inductor/fx_passes/split_cat.py
    function: reshape_cat_node_to_stack
    line: 2558
    evidence: It is cured if `stack_dim != split_or_unbind_dim` (line 2558) is taken as False. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: construct_cat_args
    line: 2349
    evidence: It is cured if `parent != parents_seen[-1] or input == inputs[-1]` (line 2349) is taken as False. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: reshape_cat_node
    line: 2211
    evidence: Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/split_cat.py
    function: update_args_from_unbind_getitem
    line: 2247
    evidence: Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: likely
  workaround:
    description: Leave `unbind_stack_to_slices_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}}}


      def program(x):
          a, b = x.unbind()
          return torch.stack([a, b], dim=1)


      def make_inputs():
          x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
          return (x,)
  cure:
    knock_out: 'rewrite: unbind_stack_to_slices'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:unbind_stack_to_slices
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2, 2, 2][4, 2, 1]cpu"):
        permute: "f32[2, 2, 2][2, 4, 1]cpu" = torch.ops.aten.permute.default(arg0_1, [1, 0, 2])
        clone: "f32[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.clone.default(permute, memory_format = torch.contiguous_format)
        permute_1: "f32[2, 2, 2][2, 4, 1]cpu" = torch.ops.aten.permute.default(clone, [1, 0, 2])
        return (permute_1,)
