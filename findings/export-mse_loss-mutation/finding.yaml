format: 2
title: '[export] `run_decompositions` drops a write to an input that `broadcast_tensors` has handed back, as in `mse_loss`'
target: export
kind: mutation
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - mse_loss
  - set:export.functional
  - with:write
  - aten:mse_loss
status: open
origin: report
statements: 2
where: inputs[0]
eager: '[2, 3]'
compiled: '[1, 2]'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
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
  - file: torch/_export/verifier.py
    function: Verifier.allowed_builtin_ops
    line: 146
    evidence: A guess. Its rarest step here is taken by 8 of 24 passing neighbours.
    certainty: guess
  - file: torch/fx/graph.py
    function: Graph.eliminate_dead_code
    line: 2763
    evidence: A guess. Its rarest step here is taken by 5 of 24 passing neighbours.
    certainty: guess
  - file: torch/_decomp/decompositions.py
    function: mse_loss
    line: 428
    evidence: A guess. Its rarest step here is taken by 8 of 24 passing neighbours.
    certainty: guess
  - file: torch/_decomp/decompositions.py
    function: apply_loss_reduction
    line: 399
    evidence: A guess. Its rarest step here is taken by 8 of 24 passing neighbours.
    certainty: guess
  - file: torch/_functorch/aot_autograd.py
    function: aot_export_joint_with_descriptors
    line: 1406
    evidence: A guess. Its rarest step here is taken by 23 of 24 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `run_decompositions({})`.
    settings:
      export.functional: false
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, args_0: "f32[2]", args_1: "f32[2]"):
        broadcast_tensors = torch.ops.aten.broadcast_tensors.default([args_0, args_1])
        getitem: "f32[2]" = broadcast_tensors[0]
        getitem_1: "f32[2]" = broadcast_tensors[1]
        mse_loss: "f32[]" = torch.ops.aten.mse_loss.default(getitem, getitem_1)
        return (mse_loss,)
