format: 2
title: '[aot_eager] `prod` is imprecise in the result (relative error 1e-03), given half tensors and an in-place write'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - dtype:half
  - prod
  - with:write
  - aten:prod
status: open
origin: fuzzer
statements: 1
where: out
eager: '[0.421875, 11.39062, -0.421875, -0.015625]'
compiled: '[0.421875, 11.375, -0.421875, -0.015625]'
evidence: 'Distance from float64: eager 0, target 0.0156.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_refs/__init__.py
    function: prod
    line: 2545
    evidence: A guess. Its rarest step here is taken by 13 of 37 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: _reduction
    line: 2411
    evidence: A guess. Its rarest step here is taken by 12 of 37 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: _is_supported_out_tensor_layout
    line: 177
    evidence: A guess. Its rarest step here is taken by 11 of 37 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_impls.py
    function: constructors
    line: 307
    evidence: A guess. Its rarest step here is taken by 12 of 37 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable.call_function
    line: 4365
    evidence: A guess. Its rarest step here is taken by 11 of 37 passing neighbours.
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
          x = torch.tensor([[0.75, 2.25, -0.75, -0.25], [0.75, 2.25, -0.75, -0.25], [0.75, 2.25, -0.75, -0.25]], dtype=torch.bfloat16)
          y = torch.tensor([1.0, 2.0, 3.0, 4.0])
          return x, y
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "bf16[3, 4][4, 1]cpu", arg1_1: "f32[4][1]cpu"):
        prod: "bf16[4][1]cpu" = torch.ops.aten.prod.dim_int(arg0_1, -2)
        _to_copy: "f32[4][1]cpu" = torch.ops.aten._to_copy.default(prod, dtype = torch.float32, layout = torch.strided)
        copy_: "f32[4][1]cpu" = torch.ops.aten.copy_.default(arg1_1, _to_copy)
        return (copy_,)
