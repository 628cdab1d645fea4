format: 2
title: '[inductor] `batch_linear` returns the results of separate `linear` calls in one storage'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - linear
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.batch_linear
  - aten:mm
status: wontfix
note: 'Intended: this opt-in fusion exists to compute the results in one batched product. The pieces do not overlap, and have eager''s values and strides.'
origin: fuzzer
statements: 1
where: out[0] against out[1]
eager: separate
compiled: shares memory
culprit: 'pre_grad_passes: group_batch_fusion_passes'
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
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: PreGradBatchLinearFusion.fuse
    line: 943
    evidence: It replaces each `linear` by one piece of an `unbind` of the batched product, so results that eager allocates separately are disjoint views of one storage. Pieces that are returned should be cloned if separate storage is to be kept.
    certainty: read
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: apply_group_batch_fusion
    line: 1847
    evidence: It is cured if `len(candidate_nodes) < rule.graph_search_options['min_fuse_set_size']` (line 1847) is taken as True. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: find_independent_subset_greedy
    line: 1782
    evidence: It is cured if `len(subset) >= min_fuse_set_size` (line 1782) is taken as False. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: get_fusion_candidates
    line: 1826
    evidence: It is cured if `node not in candidate_nodes` (line 1826) is taken as False. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: _OrderedSet.__init__
    line: 1693
    evidence: It is cured if `param` (line 1693) is taken as False. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `batch_linear` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x, y, z, w):
          a = torch.nn.functional.linear(x, z)
          return a, torch.nn.functional.linear(y, w)


      def make_inputs():
          x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          z = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          w = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          return x, y, z, w
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/group_batch_fusion.py:apply_group_batch_fusion: True for len(candidate_nodes) < rule.graph_search_options[''min_fuse_set_size'']'
    spares:
    - torch/_inductor/fx_passes/group_batch_fusion.py:find_independent_subset_greedy
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2, 2][2, 1]cpu", arg1_1: "f32[2, 2][2, 1]cpu", arg2_1: "f32[2, 2][2, 1]cpu", arg3_1: "f32[2, 2][2, 1]cpu"):
        cat: "f32[4, 2][2, 1]cpu" = torch.ops.aten.cat.default([arg0_1, arg2_1])
        view: "f32[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.reshape.default(cat, [2, 2, 2])
        cat_1: "f32[4, 2][2, 1]cpu" = torch.ops.aten.cat.default([arg1_1, arg3_1])
        view_1: "f32[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.reshape.default(cat_1, [2, 2, 2])
        permute: "f32[2, 2, 2][4, 1, 2]cpu" = torch.ops.aten.permute.default(view_1, [0, 2, 1])
        bmm: "f32[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.bmm.default(view, permute)
        unbind = torch.ops.aten.unbind.int(bmm)
        getitem: "f32[2, 2][2, 1]cpu" = unbind[0]
        getitem_1: "f32[2, 2][2, 1]cpu" = unbind[1]
        return (getitem, getitem_1)
