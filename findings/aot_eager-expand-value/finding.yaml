format: 2
title: '[aot_eager] an in-place write through `expand` turns infinities into NaN'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - expand
  - input:non-finite
  - with:view
  - with:write
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197448
origin: fuzzer
statements: 2
where: out
eager: '[[-inf, 0], [1, inf]]'
compiled: '[[nan, 0], [1, nan]]'
evidence: 'Distance from float64: eager 0, target inf.'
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
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _codegen_increment_mutation_versions
    line: 854
    evidence: A guess. Its rarest step here is taken by 12 of 22 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/schemas.py
    function: ViewAndMutationMeta.make_runtime_safe
    line: 788
    evidence: A guess. Its rarest step here is taken by 11 of 22 passing neighbours.
    certainty: guess
  - file: torch/_meta_registrations.py
    function: meta_copy_
    line: 831
    evidence: A guess. Its rarest step here is taken by 12 of 22 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/schemas.py
    function: ViewAndMutationMeta.__post_init__
    line: 613
    evidence: A guess. Its rarest step here is taken by 12 of 22 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: apply_in_graph_mutations
    line: 753
    evidence: A guess. Its rarest step here is taken by 12 of 22 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = x.expand([-1, -1])` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a = x.expand([-1, -1])
          return a


      def program(x):
          a = uncompiled(x)
          a.add_(1)
          return a


      def make_inputs():
          x = torch.tensor([[float("-inf"), -1.0], [0.0, float("inf")]])
          return (x,)
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2, 2][2, 1]cpu"):
        expand: "f32[2, 2][2, 1]cpu" = torch.ops.aten.expand.default(arg0_1, [-1, -1])
        add: "f32[2, 2][2, 1]cpu" = torch.ops.aten.add.Tensor(expand, 1)
        sub: "f32[2, 2][2, 1]cpu" = torch.ops.aten.sub.Tensor(add, arg0_1)
        add_1: "f32[2, 2][2, 1]cpu" = torch.ops.aten.add.Tensor(arg0_1, sub)
        expand_1: "f32[2, 2][2, 1]cpu" = torch.ops.aten.expand.default(add_1, [-1, -1])
        copy_: "f32[2, 2][2, 1]cpu" = torch.ops.aten.copy_.default(arg0_1, add_1)
        return (expand_1,)
