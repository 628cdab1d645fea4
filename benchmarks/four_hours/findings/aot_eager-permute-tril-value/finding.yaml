format: 2
title: '[aot_eager] `permute` with `tril` gives a wrong result, given an in-place write'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - permute
  - tril
  - with:view
  - with:write
  - aten:tril
status: open
origin: fuzzer
statements: 2
where: out
eager: '[9, 0, 11, 13] from index [0, 0, 0, 1] (13 of 16 differ)'
compiled: '[0, 3, 4, 0] from index [0, 0, 0, 1] (13 of 16 differ)'
evidence: 'Distance from float64: eager 0, target 13.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/torch.py
    function: _is_supported_out_tensor_layout
    line: 178
    evidence: Its rarest step here is taken by 0 of 27 passing neighbours.
    certainty: likely
  - file: torch/_refs/__init__.py
    function: tril
    line: 6478
    evidence: A guess. Its rarest step here is taken by 10 of 27 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable.call_function
    line: 4365
    evidence: A guess. Its rarest step here is taken by 6 of 27 passing neighbours.
    certainty: guess
  - file: torch/utils/_python_dispatch.py
    function: return_and_correct_aliasing.<locals>.get_arg_from_alias
    line: 941
    evidence: A guess. Its rarest step here is taken by 6 of 27 passing neighbours.
    certainty: guess
  - file: torch/_prims_common/wrappers.py
    function: _safe_copy_out
    line: 220
    evidence: A guess. Its rarest step here is taken by 8 of 27 passing neighbours.
    certainty: guess
  workaround:
    description: Move `torch.tril(x, out=a)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x, a):
          torch.tril(x, out=a)


      def program(x, y):
          a = y.permute(0, 3, 1, 2)
          uncompiled(x, a)
          return a


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
          y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
          return x, y
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu", arg1_1: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu"):
        tril: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.tril.default(arg1_1)
        permute_1: "f32[2, 2, 2, 2][8, 2, 1, 4]cpu" = torch.ops.aten.permute.default(tril, [0, 2, 3, 1])
        permute_2: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.permute.default(permute_1, [0, 3, 1, 2])
        copy_: "f32[2, 2, 2, 2][8, 4, 2, 1]cpu" = torch.ops.aten.copy_.default(arg0_1, permute_1)
        return (permute_2,)
