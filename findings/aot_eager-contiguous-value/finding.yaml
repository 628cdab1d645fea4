format: 2
title: '[aot_eager] `contiguous()` of a strided input that requires grad sees a later write to that input'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - contiguous
  - input:computed
  - input:view
  - with:no-op
  - with:write
status: open
origin: fuzzer
statements: 2
where: out
eager: '[[2], [4]]'
compiled: '[[3], [5]]'
evidence: 'Distance from float64: eager 0, target 1.'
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
  - file: torch/_functorch/_aot_autograd/utils.py
    function: maybe_to_fresh_input
    line: 263
    evidence: A mutated input that requires grad is replaced by `t.clone()`, which makes a non-dense input contiguous, so `contiguous()` is traced as returning the input itself instead of a copy. The stand-in should keep the input's strides.
    certainty: read
  - file: torch/_prims_common/__init__.py
    function: compute_elementwise_output_strides
    line: 617
    evidence: It is cured if `torch._prims_common.is_non_overlapping_and_dense_or_false(tensors[0])` (line 617) is taken as True. Its rarest step here is taken by 15 of 30 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: merge_view_inputs
    line: 2261
    evidence: A guess. Its rarest step here is taken by 26 of 30 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/logging_utils.py
    function: setup_stacktrace_preservation_hooks.<locals>.iter_graph
    line: 85
    evidence: A guess. Its rarest step here is taken by 1 of 30 passing neighbours.
    certainty: guess
  - file: torch/_prims_common/__init__.py
    function: is_non_overlapping_and_dense_or_false
    line: 460
    evidence: A guess. Its rarest step here is taken by 15 of 30 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = x.contiguous()` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a = x.contiguous()
          return a


      def program(x):
          a = uncompiled(x)
          x.add_(1)
          return a


      def make_inputs():
          a = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
          b = a + 1
          x = b[:, ::2]
          return (x,)
  cure:
    knock_out: 'branch: torch/_prims_common/__init__.py:compute_elementwise_output_strides: True for torch._prims_common.is_non_overlapping_and_dense_or_false(tensors[0])'
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2, 1][2, 2]cpu"):
        clone: "f32[2, 1][1, 1]cpu" = torch.ops.aten.clone.default(primals_1)
        add: "f32[2, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(clone, 1)
        return (add, add)
