format: 2
title: '[export] after `unflatten`, a write to a buffer does not reach another buffer that is a view of it'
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
  - with:view
  - with:write
  - aten:arange
aliases:
- target: export
  symptom: 'alias: same object becomes shares memory'
  needs:
  - arange
  - reshape
  - set:export.unflatten
  - with:view
  - aten:arange
distinct:
- target: export
  symptom: value
  needs:
  - arange
  - reshape
  - set:export.strict
  - set:export.unflatten
  - with:view
  - with:write
  - aten:arange
- target: export
  symptom: value
  needs:
  - arange
  - reshape
  - set:export.strict
  - set:export.unflatten
  - t
  - with:view
  - with:write
  - aten:arange
status: open
origin: fuzzer
statements: 2
where: layer1.row
eager: '[1, 2, 3, 4, 5, 6, 7, 8]'
compiled: '[0, 1, 2, 3, 4, 5, 6, 7]'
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
    def forward(self, b_global_layer1_state: "f32[2, 8]", b_global_layer1_row: "f32[8]"):
        add_: "f32[2, 8]" = torch.ops.aten.add_.Tensor(b_global_layer1_state, 1)
        return (add_,)
