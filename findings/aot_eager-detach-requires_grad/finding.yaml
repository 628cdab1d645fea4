format: 2
title: '[aot_eager] a detached input loses the gradient history that an in-place write gives it'
target: aot_eager
kind: requires_grad
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'requires_grad: True becomes False'
  needs:
  - detach
  - with:write
status: open
origin: fuzzer
statements: 2
where: out.requires_grad
eager: 'True'
compiled: 'False'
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
    line: 541
    evidence: An output that shares an input's storage is classed `alias_of_input` even when it was detached and then got a `grad_fn` of its own, so it is left out of the backward and rebuilt by replaying `detach` on the input. It should stay a differentiable output of the graph.
    certainty: read
  - file: torch/_functorch/aot_autograd.py
    function: create_aot_state
    line: 622
    evidence: A guess. Its rarest step here is taken by 1 of 17 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/functional_utils.py
    function: gen_alias_from_base.<locals>.patch_requires_grad
    line: 329
    evidence: A guess. Its rarest step here is taken by 1 of 17 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _create_runtime_wrapper
    line: 1141
    evidence: A guess. Its rarest step here is taken by 6 of 17 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/streams.py
    function: populate_fw_metadata_with_stream_indices
    line: 358
    evidence: A guess. Its rarest step here is taken by 6 of 17 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = y.detach()` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(y):
          a = y.detach()
          return a


      def program(x, y):
          a = uncompiled(y)
          a.add_(x)
          return a


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          y = torch.tensor([1.0, 2.0], requires_grad=True)
          return x, y
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu", primals_2: "f32[2][1]cpu"):
        clone: "f32[2][1]cpu" = torch.ops.aten.clone.default(primals_1)
        detach: "f32[2][1]cpu" = torch.ops.aten.detach.default(clone)
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(detach, primals_2)
        detach_1: "f32[2][1]cpu" = torch.ops.aten.detach.default(add)
        return (add, detach_1)
