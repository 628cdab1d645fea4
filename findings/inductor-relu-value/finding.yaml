format: 2
title: '[inductor] `batch_relu` moves a `relu` ahead of an in-place write to its input'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - relu
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.batch_relu
  - with:write
  - aten:relu
status: open
origin: fuzzer
statements: 2
where: out[1]
eager: '[2, 3]'
compiled: '[1, 2]'
evidence: 'Distance from float64: eager 0, target 1.'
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
    function: find_independent_subset_greedy
    line: 1775
    evidence: It calls nodes independent when no chain of arguments joins them, but the pre-grad graph still holds in-place writes, and `fuse` puts the batched call at the first node, ahead of `y.add_(1)`. It should not group nodes when one's input is written between them.
    certainty: read
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: apply_group_batch_fusion
    line: 1847
    evidence: It is cured if `len(candidate_nodes) < rule.graph_search_options['min_fuse_set_size']` (line 1847) is taken as True. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: BatchPointwiseOpsPreGradFusion.fuse
    line: 1397
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: get_fusion_candidates
    line: 1826
    evidence: It is cured if `node not in candidate_nodes` (line 1826) is taken as False. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: _OrderedSet.__init__
    line: 1693
    evidence: It is cured if `param` (line 1693) is taken as False. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `batch_relu` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x, y):
          a = torch.nn.functional.relu(x)
          y.add_(1)
          return a, torch.nn.functional.relu(y)


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1.0, 2.0])
          return x, y
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/group_batch_fusion.py:apply_group_batch_fusion: True for len(candidate_nodes) < rule.graph_search_options[''min_fuse_set_size'']'
    spares:
    - torch/_inductor/fx_passes/group_batch_fusion.py:find_independent_subset_greedy
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu", arg1_1: "f32[2][1]cpu"):
        cat: "f32[4][1]cpu" = torch.ops.aten.cat.default([arg0_1, arg1_1])
        view: "f32[2, 2][2, 1]cpu" = torch.ops.aten.reshape.default(cat, [2, 2])
        relu: "f32[2, 2][2, 1]cpu" = torch.ops.aten.relu.default(view)
        unbind = torch.ops.aten.unbind.int(relu)
        getitem: "f32[2][1]cpu" = unbind[0]
        getitem_1: "f32[2][1]cpu" = unbind[1]
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(arg1_1, 1)
        copy_: "f32[2][1]cpu" = torch.ops.aten.copy_.default(arg1_1, add)
        return (getitem, getitem_1)
