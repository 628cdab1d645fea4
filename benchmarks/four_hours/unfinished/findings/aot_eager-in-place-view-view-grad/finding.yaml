format: 2
title: '[aot_eager] `transpose_` on a tensor transposes the gradient through an earlier view of it'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - with:in-place-view
  - with:view
aliases:
- target: aot_eager
  symptom: 'exception: RuntimeError: invalid gradient at index N - got [..] but expected shape compatible with [..]'
  needs:
  - with:in-place-view
  - with:view
status: open
origin: fuzzer
statements: 3
where: inputs[0].grad
eager: '[[1, 2], [3, 4]]'
compiled: '[[1, 3], [2, 4]]'
evidence: 'Distance from float64: eager 0, target 1. Finite differences give 2 at [0, 1]: the target is wrong.'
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
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 554
    evidence: A guess. Its rarest step here is taken by 11 of 23 passing neighbours.
    certainty: guess
  - file: torch/utils/_python_dispatch.py
    function: return_and_correct_aliasing
    line: 955
    evidence: A guess. Its rarest step here is taken by 12 of 23 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: _reshape_view_helper
    line: 4267
    evidence: A guess. Its rarest step here is taken by 2 of 23 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/schemas.py
    function: ViewAndMutationMeta.__post_init__
    line: 644
    evidence: A guess. Its rarest step here is taken by 11 of 23 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AOTDispatchAutogradFunctionFactory.build
    line: 3548
    evidence: A guess. Its rarest step here is taken by 11 of 23 passing neighbours.
    certainty: guess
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
          b = a.view_as(a)
          a.transpose_(0, 1)
          return b


      def make_inputs():
          x = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
          return (x,)
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, tangents_1: "f32[2, 2][2, 1]cpu"):
        view_2: "f32[2, 2][2, 1]cpu" = torch.ops.aten.view.default(tangents_1, [2, 2])
        transpose_1: "f32[2, 2][1, 2]cpu" = torch.ops.aten.transpose.int(view_2, 0, 1)
        return (transpose_1,)
