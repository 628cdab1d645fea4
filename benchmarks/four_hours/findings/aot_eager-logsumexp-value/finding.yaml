format: 2
title: '[aot_eager] `logsumexp` is imprecise in the result (relative error 3e-04), given half tensors and an in-place write'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - dtype:half
  - logsumexp
  - with:write
  - aten:logsumexp
status: open
origin: fuzzer
statements: 1
where: out
eager: '[0.6931472, 0.6931472]'
compiled: '[0.6933594, 0.6933594]'
evidence: 'Distance from float64: eager 1.9e-09, target 0.000212.'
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
  - file: torch/_dynamo/variables/torch.py
    function: _is_supported_out_tensor_layout
    line: 177
    evidence: A guess. Its rarest step here is taken by 3 of 23 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: logsumexp
    line: 933
    evidence: A guess. Its rarest step here is taken by 7 of 23 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/torch.py
    function: TorchInGraphFunctionVariable.call_function
    line: 4365
    evidence: A guess. Its rarest step here is taken by 3 of 23 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_impls.py
    function: constructors
    line: 307
    evidence: A guess. Its rarest step here is taken by 4 of 23 passing neighbours.
    certainty: guess
  - file: torch/utils/_python_dispatch.py
    function: return_and_correct_aliasing.<locals>.get_arg_from_alias
    line: 941
    evidence: A guess. Its rarest step here is taken by 3 of 23 passing neighbours.
    certainty: guess
  workaround:
    description: Move `torch.logsumexp(x, -2, out=y)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x, y):
          torch.logsumexp(x, -2, out=y)


      def program(x, y):
          uncompiled(x, y)
          return y


      def make_inputs():
          x = torch.zeros(2, 2, dtype=torch.float16)
          y = torch.tensor([1.0, 2.0])
          return x, y
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f16[2, 2][2, 1]cpu", arg1_1: "f32[2][1]cpu"):
        logsumexp: "f16[2][1]cpu" = torch.ops.aten.logsumexp.default(arg0_1, [-2])
        _to_copy: "f32[2][1]cpu" = torch.ops.aten._to_copy.default(logsumexp, dtype = torch.float32, layout = torch.strided)
        copy_: "f32[2][1]cpu" = torch.ops.aten.copy_.default(arg1_1, _to_copy)
        return (copy_,)
