format: 2
title: '[aot_eager] `ormqr` cuts the result off from autograd, given an input that is a view on a later call'
target: aot_eager
kind: requires_grad
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'requires_grad: True becomes False'
  needs:
  - input:view
  - ormqr
  - aten:ormqr
status: duplicate
duplicate_of: aot_eager-no_grad-requires_grad
origin: fuzzer
where: out.requires_grad (round 3)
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
  - file: torch/_functorch/_aot_autograd/graph_compile.py
    function: _compute_indices_of_inps_to_detach
    line: 2256
    evidence: Its rarest step here is taken by 0 of 23 passing neighbours.
    certainty: likely
  - file: torch/_functorch/partitioners.py
    function: _remove_by_name
    line: 821
    evidence: Its rarest step here is taken by 0 of 23 passing neighbours.
    certainty: likely
  - file: torch/_meta_registrations.py
    function: ormqr
    line: 2122
    evidence: A guess. Its rarest step here is taken by 2 of 23 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _codegen_compiled_fn_invocation
    line: 881
    evidence: Its rarest step here is taken by 0 of 23 passing neighbours.
    certainty: likely
  - file: torch/_functorch/partitioners.py
    function: _extract_fwd_bwd_modules
    line: 1421
    evidence: Its rarest step here is taken by 0 of 23 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t1 = torch.ormqr(x, y, z)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x, y, z):
          t1 = torch.ormqr(x, y, z)
          return t1


      def program(x, y, z):
          t1 = uncompiled(x, y, z)
          return t1


      def make_inputs():
          x = torch.zeros(0, 2, 0)
          a = torch.zeros(0, 1, requires_grad=True)
          y = a[:, :-1]
          z = torch.zeros(0, 2, 0)
          return x, y, z
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[0, 2, 0][2, 1, 1]cpu", primals_2: "f32[0, 0][1, 1]cpu", primals_3: "f32[0, 2, 0][2, 1, 1]cpu"):
        ormqr: "f32[0, 2, 0][2, 1, 2]cpu" = torch.ops.aten.ormqr.default(primals_1, primals_2, primals_3)
        return (ormqr,)
