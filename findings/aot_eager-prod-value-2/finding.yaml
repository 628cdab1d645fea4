format: 2
title: '[aot_eager] `prod` gives a wrong result, given integer tensors and an in-place write'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - dtype:integer
  - prod
  - with:write
  - aten:prod
status: duplicate
duplicate_of: aot_eager-sum-value
origin: fuzzer
statements: 1
where: out
eager: '[1.677722e+09, 1.511157e+23]'
compiled: '[1.677722e+09, 9.007199e+15]'
evidence: 'Distance from float64: eager 9.01e+15, target 1.51e+23.'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_refs/__init__.py
    function: prod
    line: 2546
    evidence: A guess. Its rarest step here is taken by 7 of 23 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: _is_supported_out_tensor_layout
    line: 177
    evidence: A guess. Its rarest step here is taken by 6 of 23 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable.call_function
    line: 4365
    evidence: A guess. Its rarest step here is taken by 6 of 23 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_impls.py
    function: constructors
    line: 307
    evidence: A guess. Its rarest step here is taken by 5 of 23 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: _reduction
    line: 2367
    evidence: A guess. Its rarest step here is taken by 8 of 23 passing neighbours.
    certainty: guess
  workaround:
    description: Move `torch.prod(x, -2, out=y)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x, y):
          torch.prod(x, -2, out=y)


      def program(x, y):
          uncompiled(x, y)
          return y


      def make_inputs():
          x = torch.tensor([[-16777217, 16777217], [-100, 9007199254740992]], dtype=torch.int64)
          y = torch.tensor([1.0, 2.0])
          return x, y
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "i64[2, 2][2, 1]cpu", arg1_1: "f32[2][1]cpu"):
        prod: "i64[2][1]cpu" = torch.ops.aten.prod.dim_int(arg0_1, -2)
        _to_copy: "f32[2][1]cpu" = torch.ops.aten._to_copy.default(prod, dtype = torch.float32, layout = torch.strided)
        copy_: "f32[2][1]cpu" = torch.ops.aten.copy_.default(arg1_1, _to_copy)
        return (copy_,)
