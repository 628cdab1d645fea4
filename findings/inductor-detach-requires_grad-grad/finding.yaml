format: 2
title: '[inductor] `detach` with `requires_grad` gives a wrong gradient ([3, 5] instead of [1, 2])'
target: inductor
kind: grad
severity: wrong-result
signature:
  target: inductor
  symptom: grad
  needs:
  - detach
  - requires_grad
status: duplicate
duplicate_of: inductor-detach-alias
origin: fuzzer
statements: 3
where: out[0].grad
eager: '[1, 2]'
compiled: '[3, 5]'
evidence: 'Distance from float64: eager 0, target 3.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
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
  - file: torch/_dynamo/guards.py
    function: make_dupe_guard
    line: 7410
    evidence: A guess. Its rarest step here is taken by 1 of 14 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/post_grad.py
    function: remove_noop_ops
    line: 2027
    evidence: Switching off the pass `remove_noop_ops` cures it. It is cured if `node_is_view and node in output_node.args and (src in inputs or src in output_node.args)` (line 2027) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 5 of 14 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/side_effects.py
    function: SideEffects.__getitem__
    line: 476
    evidence: A guess. Its rarest step here is taken by 1 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder._reuse_tracked_variable
    line: 1254
    evidence: A guess. Its rarest step here is taken by 1 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_requires_grad_
    line: 2543
    evidence: A guess. Its rarest step here is taken by 8 of 14 passing neighbours.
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
          b = a.detach()
          b.requires_grad = True
          return b, a


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)
  stage: the backward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu"):
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(arg0_1, 1)
        return (add, add)
