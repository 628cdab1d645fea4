format: 2
title: '[aot_eager] `retain_grad()` on an intermediate that has already been used leaves its `.grad` as None'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - backward
  - retain_grad
  - aten:new_empty_strided
  - aten:ones_like
status: reported
upstream: https://github.com/pytorch/pytorch/issues/91468
origin: fuzzer
statements: 4
where: out.grad
eager: '[1, 1]'
compiled: None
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
  - file: torch/_dynamo/convert_frame.py
    function: has_tensor_in_frame.<locals>.has_tensor
    line: 473
    evidence: Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: likely
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: coerce_to_expected_memory_format
    line: 2564
    evidence: Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/convert_frame.py
    function: ConvertFrameAssert.__call__
    line: 714
    evidence: Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/convert_frame.py
    function: CatchErrorsWrapper.__call__
    line: 2741
    evidence: Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/convert_frame.py
    function: ConvertFrame.__call__
    line: 2506
    evidence: Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: likely
  workaround:
    description: Move `a = x + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a = x + 1
          return a


      def program(x):
          a = uncompiled(x)
          b = a + 1
          a.retain_grad()
          t1 = b.sum()
          t1.backward()
          return a


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          return (x,)
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, tangents_1: "f32[2][1]cpu", tangents_2: "f32[2][1]cpu"):
        add_2: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(tangents_1, tangents_2)
        return (add_2,)
