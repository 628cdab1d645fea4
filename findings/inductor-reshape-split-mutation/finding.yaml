format: 2
title: '[inductor] `move_reshape_out_of_split_stack_pass` lets a write to a `stack` change the input'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - reshape
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.move_reshape_out_of_split_stack_pass
  - set:inductor.pre_grad_fusion_options.normalization_pass
  - split
  - stack
  - with:several-views
  - with:view
  - with:write
  - aten:split_with_sizes
  - aten:stack
  - 'culprit:rewrite: move_reshape_out_of_split_stack (mutation)'
status: open
origin: fuzzer
statements: 3
where: inputs[0]
eager: '[[1, 2], [3, 4], [5, 6], [7, 8]]'
compiled: '[[1, 2], [3, 4], [5, 6], [14, 16]]'
evidence: 'Distance from float64: eager 0, target 8.'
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
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/split_cat.py
    function: move_reshape_out_of_split_stack
    line: 2881
    evidence: When one argument is left it replaces the `stack`, which makes a copy, by a view of the tensor that was split, so the later `mul_` writes into the input. It should clone the view when the result is written or returned.
    certainty: read
  - file: torch/_inductor/fx_passes/split_cat.py
    function: construct_cat_args
    line: 2344
    evidence: It is cured if `input == inputs[-1]` (line 2344) is taken as False. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: TorchSplit._match
    line: 579
    evidence: It is cured if `user.args[-1] < 0` (line 579) is taken as True. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: normalize_reshape_default
    line: 477
    evidence: Switching off the rewrite `normalize_reshape_default` cures it. It is cured if `free_symbols(reshape_node.meta['example_value'].shape)` (line 477) is taken as True. Its rarest step here is taken by 5 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/split_cat.py
    function: convert_reshape_cat_arg_to_stack
    line: 2613
    evidence: A guess. Its rarest step here is taken by 1 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: Leave `move_reshape_out_of_split_stack_pass` out of `torch._inductor.config.pre_grad_fusion_options`.
    case: |
      import torch

      SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}}}


      def program(x):
          a, b, c, d = torch.split(x, [1, 1, 1, 1])
          e = torch.stack([d.reshape(2)])
          e.mul_(2)
          return e


      def make_inputs():
          x = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0]])
          return (x,)
  cure:
    knock_out: 'rewrite: move_reshape_out_of_split_stack'
    spares:
    - torch/_inductor/fx_passes/split_cat.py:move_reshape_out_of_split_stack
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[4, 2][2, 1]cpu"):
        split_with_sizes = torch.ops.aten.split_with_sizes.default(arg0_1, [1, 1, 1, 1])
        getitem_3: "f32[1, 2][2, 1]cpu" = split_with_sizes[3]
        mul: "f32[1, 2][2, 1]cpu" = torch.ops.aten.mul.Tensor(getitem_3, 2)
        slice_tensor: "f32[1, 2][2, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 0, 3, 4)
        copy__default: "f32[1, 2][2, 1]cpu" = torch.ops.aten.copy_.default(slice_tensor, mul)
        slice_2: "f32[1, 2][2, 1]cpu" = torch.ops.aten.slice.Tensor(arg0_1, 0, 3, 4)
        return (slice_2,)
