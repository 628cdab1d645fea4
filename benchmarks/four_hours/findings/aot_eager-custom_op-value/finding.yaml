format: 2
title: '[aot_eager] `custom_op` gives a wrong result ([4, 5] instead of [6, 6])'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - custom_op
  - aten:shift_into
status: open
origin: fuzzer
statements: 1
where: out
eager: '[6, 6]'
compiled: '[4, 5]'
evidence: 'Distance from float64: eager 0, target 2.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_higher_order_ops/auto_functionalize.py
    function: get_mutable_args_from_schema
    line: 494
    evidence: A guess. Its rarest step here is taken by 6 of 8 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/auto_functionalize.py
    function: write_view_information_to_args
    line: 234
    evidence: A guess. Its rarest step here is taken by 6 of 8 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/auto_functionalize.py
    function: read_view_information_from_args
    line: 275
    evidence: A guess. Its rarest step here is taken by 6 of 8 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/auto_functionalize.py
    function: _do_auto_functionalize_v2_for_generic_mutable_operator
    line: 818
    evidence: A guess. Its rarest step here is taken by 6 of 8 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/auto_functionalize.py
    function: do_auto_functionalize_v2
    line: 656
    evidence: A guess. Its rarest step here is taken by 6 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: Move `shift_into(x, x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.library.custom_op("case::shift_into", mutates_args=("target",))
      def shift_into(source: torch.Tensor, target: torch.Tensor) -> None:
          target.mul_(2)
          target.add_(source.flip(0))


      @torch.compiler.disable
      def uncompiled(x):
          shift_into(x, x)


      def program(x):
          uncompiled(x)
          return x


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu"):
        auto_functionalized_v2 = torch.ops.higher_order.auto_functionalized_v2(torch.ops.case.shift_into.default, source = arg0_1, _target_base_index = 0, _all_bases = [arg0_1])
        getitem_1: "f32[2][1]cpu" = auto_functionalized_v2[1]
        copy_: "f32[2][1]cpu" = torch.ops.aten.copy_.default(arg0_1, getitem_1)
        return (copy_,)
