format: 2
title: '[aot_eager] a result computed from a `no_grad` view of a non-leaf input loses requires_grad'
target: aot_eager
kind: requires_grad
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'requires_grad: True becomes False'
  needs:
  - input:computed
  - no_grad
  - with:view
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
  - file: torch/_functorch/_aot_autograd/graph_compile.py
    function: _compute_indices_of_inps_to_detach
    line: 2255
    evidence: Every non-leaf input whose gradient is None is detached before the call. If no other input requires grad, the outputs then lose the `requires_grad` that they were traced with; in that case an input should stay attached, or the flag be restored.
    certainty: read
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _codegen_compiled_fn_invocation
    line: 881
    evidence: Its rarest step here is taken by 0 of 18 passing neighbours.
    certainty: likely
  - file: torch/_functorch/partitioners.py
    function: _remove_by_name
    line: 821
    evidence: A guess. Its rarest step here is taken by 3 of 18 passing neighbours.
    certainty: guess
  - file: torch/_functorch/partitioners.py
    function: _extract_fwd_bwd_modules
    line: 1421
    evidence: A guess. Its rarest step here is taken by 3 of 18 passing neighbours.
    certainty: guess
  - file: torch/_functorch/partitioners.py
    function: solve_min_cut.<locals>.should_ban_recomputation
    line: 2655
    evidence: A guess. Its rarest step here is taken by 4 of 18 passing neighbours.
    certainty: guess
  workaround:
    description: 'Move `with torch.no_grad(): a = x.view_as(x)` into a function under `@torch.compiler.disable`.'
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          with torch.no_grad():
              a = x.view_as(x)
          return a


      def program(x):
          a = uncompiled(x)
          t1 = a + 1
          return t1


      def make_inputs():
          a = torch.tensor([1.0, 2.0], requires_grad=True)
          x = a + 1
          return (x,)
  cure:
    knock_out: 'branch: torch/_functorch/_aot_autograd/graph_compile.py:_compute_indices_of_inps_to_detach: False for bw_out is None and (not metadata_mutation_in_graph) and is_non_leaf'
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu"):
        view: "f32[2][1]cpu" = torch.ops.aten.view.default(primals_1, [2])
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(view, 1)
        return (add,)
