format: 2
title: '[aot_eager] `expand_as` with a view puts NaN in an input, given NaN or infinity and an in-place write'
target: aot_eager
kind: mutation
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - expand_as
  - input:non-finite
  - with:view
  - with:write
status: open
origin: fuzzer
statements: 2
where: inputs[0]
eager: '[1.75, -inf]'
compiled: '[1.75, nan]'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _codegen_increment_mutation_versions
    line: 854
    evidence: A guess. Its rarest step here is taken by 12 of 22 passing neighbours.
    certainty: guess
  - file: torch/_meta_registrations.py
    function: meta_copy_
    line: 831
    evidence: A guess. Its rarest step here is taken by 12 of 22 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: merge_view_inputs
    line: 2261
    evidence: A guess. Its rarest step here is taken by 12 of 22 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: create_functionalized_fn.<locals>._functionalized_f_helper
    line: 1131
    evidence: A guess. Its rarest step here is taken by 12 of 22 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: apply_in_graph_mutations
    line: 753
    evidence: A guess. Its rarest step here is taken by 12 of 22 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = x.expand_as(x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a = x.expand_as(x)
          return a


      def program(x):
          a = uncompiled(x)
          a.add_(1)
          return a


      def make_inputs():
          x = torch.tensor([0.75, float("-inf")])
          return (x,)
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu"):
        expand: "f32[2][1]cpu" = torch.ops.aten.expand.default(arg0_1, [2])
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(expand, 1)
        sub: "f32[2][1]cpu" = torch.ops.aten.sub.Tensor(add, arg0_1)
        add_1: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(arg0_1, sub)
        expand_1: "f32[2][1]cpu" = torch.ops.aten.expand.default(add_1, [2])
        copy_: "f32[2][1]cpu" = torch.ops.aten.copy_.default(arg0_1, add_1)
        return (expand_1,)
