format: 2
title: '[export] `reshape` with a view gives a wrong state after the call, given `strict=True`, `unflatten` and an in-place write'
target: export
kind: mutation
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - arange
  - reshape
  - set:export.strict
  - set:export.unflatten
  - with:view
  - with:write
  - aten:arange
status: duplicate
duplicate_of: export-unflatten-buffer-view-mutation
note: 'Perhaps another cause: here the non-persistent twin is cloned as a constant.'
origin: fuzzer
statements: 2
where: tracker.state
eager: '[[1, 2, 3, 4], [5, 6, 7, 8]]'
compiled: '[[0, 1, 2, 3], [4, 5, 6, 7]]'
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
    line: 427
    evidence: A guess. Its rarest step here is taken by 8 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/output_graph.py
    function: OutputGraph.register_attr_or_module.<locals>.wrap_name
    line: 1949
    evidence: A guess. Its rarest step here is taken by 12 of 16 passing neighbours.
    certainty: guess
  - file: torch/export/_trace.py
    function: _strict_export
    line: 1887
    evidence: A guess. Its rarest step here is taken by 14 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/output_graph.py
    function: OutputGraph.register_attr_or_module
    line: 1921
    evidence: A guess. Its rarest step here is taken by 12 of 16 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/mutation_guard.py
    function: is_dynamic_nn_module
    line: 118
    evidence: A guess. Its rarest step here is taken by 12 of 16 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `strict=True`.
    settings:
      export.strict: false
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, b_g____import_eagerdiff_case_5___tracker_state: "f32[2, 4]"):
        add_: "f32[2, 4]" = torch.ops.aten.add_.Tensor(b_g____import_eagerdiff_case_5___tracker_state, 1)
        return (add_,)
