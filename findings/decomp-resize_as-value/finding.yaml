format: 2
title: '[aot_eager_decomp_partition] `resize_as` of a transposed tensor loses the transpose'
target: aot_eager_decomp_partition
kind: value
severity: wrong-result
signature:
  target: aot_eager_decomp_partition
  symptom: value
  needs:
  - resize_as
  - with:view
  - aten:resize_as
status: open
origin: fuzzer
where: out
eager: '[[1, 3], [2, 4]]'
compiled: '[[1, 2], [3, 4]]'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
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
  - file: torch/_decomp/decompositions.py
    function: resize_as
    line: 6236
    evidence: Switching off the decomposition `aten.resize_as` cures it. It is cured if `memory_format is None` (line 6236) is taken as False. Its rarest step here is taken by 11 of 34 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/torch.py
    function: BaseTorchVariable.create_with_source
    line: 593
    evidence: A guess. Its rarest step here is taken by 11 of 34 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/output_graph.py
    function: check_pt2_compliant_op.<locals>.encountered_compliant_op
    line: 4148
    evidence: A guess. Its rarest step here is taken by 11 of 34 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/output_graph.py
    function: resolve_op_overload
    line: 4116
    evidence: A guess. Its rarest step here is taken by 11 of 34 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/output_graph.py
    function: check_pt2_compliant_op
    line: 4172
    evidence: A guess. Its rarest step here is taken by 11 of 34 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t2 = torch.ops.aten.resize_as(t1, y)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(t1, y):
          t2 = torch.ops.aten.resize_as(t1, y)
          return t2


      def program(x, y):
          t1 = x.transpose(0, 1)
          t2 = uncompiled(t1, y)
          return t2


      def make_inputs():
          x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
          return x, y
  cure:
    knock_out: 'branch: torch/_decomp/decompositions.py:resize_as: False for memory_format is None'
  stage: AOTAutograd's forward graph after decomposition, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2, 2][2, 1]cpu", arg1_1: "f32[2, 2][2, 1]cpu"):
        permute: "f32[2, 2][1, 2]cpu" = torch.ops.aten.permute.default(arg0_1, [1, 0])
        resize: "f32[2, 2][2, 1]cpu" = torch.ops.aten.resize.default(permute, [2, 2], memory_format = torch.contiguous_format)
        return (resize,)
