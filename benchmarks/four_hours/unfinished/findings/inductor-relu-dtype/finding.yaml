format: 2
title: '[inductor] `batch_relu` stacks inputs of different dtypes, so a float16 result becomes float32'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - dtype:half
  - relu
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.batch_relu
  - aten:relu
status: open
origin: fuzzer
where: out[1]
eager: torch.float16
compiled: torch.float32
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
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: apply_group_batch_fusion
    line: 1364
    evidence: It is cured if `len(candidate_nodes) < rule.graph_search_options['min_fuse_set_size']` (line 1364) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: find_independent_subset_greedy
    line: 1299
    evidence: It is cured if `len(subset) >= min_fuse_set_size` (line 1299) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: BatchPointwiseOpsPreGradFusion.fuse
    line: 942
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: get_fusion_candidates
    line: 1343
    evidence: It is cured if `node not in candidate_nodes` (line 1343) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/group_batch_fusion.py
    function: _OrderedSet.__init__
    line: 1210
    evidence: It is cured if `param` (line 1210) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  workaround:
    description: Leave `batch_relu` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x, y):
          return torch.nn.functional.relu(x), torch.nn.functional.relu(y)


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1.0, 2.0], dtype=torch.float16)
          return x, y
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/group_batch_fusion.py:apply_group_batch_fusion: True for len(candidate_nodes) < rule.graph_search_options[''min_fuse_set_size'']'
    spares:
    - torch/_inductor/fx_passes/group_batch_fusion.py:find_independent_subset_greedy
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu", arg1_1: "f16[2][1]cpu"):
        cat: "f32[4][1]cpu" = torch.ops.aten.cat.default([arg0_1, arg1_1])
        view: "f32[2, 2][2, 1]cpu" = torch.ops.aten.reshape.default(cat, [2, 2])
        relu: "f32[2, 2][2, 1]cpu" = torch.ops.aten.relu.default(view)
        unbind = torch.ops.aten.unbind.int(relu)
        getitem: "f32[2][1]cpu" = unbind[0]
        getitem_1: "f32[2][1]cpu" = unbind[1]
        return (getitem, getitem_1)
