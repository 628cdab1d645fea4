format: 2
title: '[export] `reshape` with `t` gives a wrong state after the call ([0, 2, 4] instead of [1, 3, 5]), given `unflatten` and an in-place write'
target: export
kind: mutation
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - arange
  - getitem
  - reshape
  - set:export.unflatten
  - t
  - with:view
  - with:write
  - aten:arange
status: open
origin: fuzzer
statements: 2
where: layer1.row
eager: '[1, 3, 5]'
compiled: '[0, 2, 4]'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/export/unflatten.py
    function: UnflattenedModule.__init__
    line: 423
    evidence: A guess. Its rarest step here is taken by 10 of 13 passing neighbours.
    certainty: guess
  - file: torch/export/graph_signature.py
    function: ExportGraphSignature.inputs_to_buffers
    line: 396
    evidence: A guess. Its rarest step here is taken by 10 of 13 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: UnflattenedModule._dispatch_modules
    line: 744
    evidence: A guess. Its rarest step here is taken by 10 of 13 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: _ModuleFrame.run_from
    line: 1532
    evidence: A guess. Its rarest step here is taken by 8 of 13 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: _inplace_buffer_and_input_mutations
    line: 881
    evidence: A guess. Its rarest step here is taken by 12 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `unflatten`.
    settings:
      export.unflatten: false
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, b_global_layer1_state: "f32[2, 3]", b_global_layer1_row: "f32[3]"):
        add_: "f32[2, 3]" = torch.ops.aten.add_.Tensor(b_global_layer1_state, 1)
        return (add_,)
