format: 2
title: '[inductor] `move_reshape_out_of_split_stack_pass` misorders the elements of a `stack` with `dim=1`'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - reshape
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.move_reshape_out_of_split_stack_pass
  - split
  - stack
  - with:several-views
  - with:view
  - aten:split_with_sizes
  - aten:stack
  - 'culprit:rewrite: move_reshape_out_of_split_stack (value)'
status: open
origin: fuzzer
statements: 1
where: out
eager: '[2, 3, 4, 5] from index [0, 0, 1] (14 of 16 differ)'
compiled: '[9, 2, 10, 3] from index [0, 0, 1] (14 of 16 differ)'
evidence: 'Distance from float64: eager 0, target 7.'
culprit: 'rewrite: move_reshape_out_of_split_stack'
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
  - file: torch/_inductor/fx_passes/split_cat.py
    function: move_reshape_out_of_split_stack
    line: 2811
    evidence: Switching off the rewrite `move_reshape_out_of_split_stack` cures it. It is cured if `len(new_cat_args) == 1` (line 2811) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: convert_reshape_cat_arg_to_stack
    line: 2552
    evidence: It is cured if `stack_dim != split_dim` (line 2552) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: construct_cat_args
    line: 2283
    evidence: It is cured if `input == inputs[-1]` (line 2283) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/pre_grad.py
    function: pre_grad_passes
    line: 328
    evidence: It is cured if `pass_name in PRE_GRAD_FUSIONS or pass_name == 'normalization_pass'` (line 328) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: _get_dim
    line: 126
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  workaround:
    description: Leave `move_reshape_out_of_split_stack_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {}}


      def program(x):
          a, b, c, d = torch.split(x, [2, 2, 2, 2])
          return torch.stack([torch.reshape(d, (-1, 2))], dim=1)


      def make_inputs():
          x = (torch.arange(64.0) % 16 + 1).reshape(8, 8)
          return (x,)
  cure:
    knock_out: 'rewrite: move_reshape_out_of_split_stack'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:move_reshape_out_of_split_stack
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[8, 8][8, 1]cpu"):
        split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [2, 2, 2, 2])
        getitem_3: "f32[2, 8][8, 1]cpu" = split_with_sizes[3]
        permute: "f32[8, 2][1, 8]cpu" = torch.ops.aten.permute.default(getitem_3, [1, 0])
        view: "f32[8, 1, 2][1, 16, 8]cpu" = torch.ops.aten.reshape.default(permute, [8, 1, 2])
        return (view,)
