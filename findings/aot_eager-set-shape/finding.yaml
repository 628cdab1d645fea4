format: 2
title: '[aot_eager] `set` gives the result shape (1, 2) instead of (2,), given an in-place write'
target: aot_eager
kind: shape
severity: wrong-result
signature:
  target: aot_eager
  symptom: shape
  needs:
  - set
  - with:in-place-view
  - with:write
  - aten:set
status: duplicate
duplicate_of: aot_eager-set-alias
origin: fuzzer
statements: 3
where: out
eager: (2,)
compiled: (1, 2)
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
  - file: torch/_subclasses/functional_tensor.py
    function: FunctionalTensorMode.__torch_dispatch__
    line: 717
    evidence: A guess. Its rarest step here is taken by 1 of 17 passing neighbours.
    certainty: guess
  - file: torch/utils/_python_dispatch.py
    function: return_and_correct_aliasing
    line: 955
    evidence: A guess. Its rarest step here is taken by 3 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/guards.py
    function: make_dupe_guard
    line: 7410
    evidence: A guess. Its rarest step here is taken by 1 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_set_
    line: 2310
    evidence: A guess. Its rarest step here is taken by 2 of 17 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.__getitem__
    line: 476
    evidence: A guess. Its rarest step here is taken by 1 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = y + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(y):
          a = y + 1
          return a


      def program(x, y):
          a = uncompiled(y)
          a.set_(x)
          x.unsqueeze_(0)
          return a


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1.0, 2.0])
          return x, y
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu", arg1_1: "f32[2][1]cpu"):
        return (arg1_1,)
