format: 2
title: '[inductor] returning `a` and `a.detach()` gives one tensor object twice'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: shares memory becomes same object'
  needs:
  - detach
status: reported
upstream: https://github.com/pytorch/pytorch/issues/191449
origin: fuzzer
statements: 1
where: out[0] against out[1]
eager: shares memory
compiled: same object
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
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 631
    evidence: A detached output is rebuilt from its twin only if the twin requires grad; otherwise it is classed as `non_alias`, and Inductor returns one buffer for both, whether or not `remove_noop_ops` runs. It should be rebuilt whenever two distinct outputs have the same storage and metadata.
    certainty: read
  - file: torch/_inductor/fx_passes/post_grad.py
    function: remove_noop_ops
    line: 2027
    evidence: Switching off the pass `remove_noop_ops` cures it. It is cured if `node_is_view and node in output_node.args and (src in inputs or src in output_node.args)` (line 2027) is taken as True. Its rarest step here is taken by 6 of 15 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_utils.py
    function: same_tensor_meta
    line: 1330
    evidence: It is cured if `not isinstance(lhs_val, torch.Tensor) or not isinstance(rhs_val, torch.Tensor)` (line 1330) is taken as True. Its rarest step here is taken by 6 of 15 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_impls.py
    function: fake_alias
    line: 2462
    evidence: A guess. Its rarest step here is taken by 6 of 15 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/post_grad.py
    function: true_noop
    line: 1753
    evidence: A guess. Its rarest step here is taken by 5 of 15 passing neighbours.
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
          t1 = a.detach()
          return a, t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu"):
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(arg0_1, 1)
        return (add, add)
