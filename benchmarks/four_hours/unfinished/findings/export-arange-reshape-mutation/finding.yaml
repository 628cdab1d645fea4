format: 2
title: '[export] after `save` and `load`, a non-persistent buffer no longer shares memory with a persistent view of it'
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
  - set:export.reload
  - with:view
  - with:write
  - aten:arange
status: open
origin: fuzzer
statements: 2
where: layer1.row
eager: '[1, 2, 3, 4, 5, 6]'
compiled: '[0, 1, 2, 3, 4, 5]'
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
  - file: torch/export/pt2_archive/_package.py
    function: _load_state_dict
    line: 907
    evidence: A guess. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_input_spec
    line: 1685
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  - file: torch/export/pt2_archive/_package.py
    function: _package_state_dict
    line: 448
    evidence: A guess. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: GraphModuleDeserializer.deserialize_input_spec
    line: 2836
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  - file: torch/export/pt2_archive/_package_weights.py
    function: get_complete_tensor
    line: 135
    evidence: A guess. Its rarest step here is taken by 5 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `save` and `load`.
    settings:
      export.reload: false
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, b_global_layer1_state: "f32[2, 6]", b_global_layer1_row: "f32[6]"):
        add_: "f32[2, 6]" = torch.ops.aten.add_.Tensor(b_global_layer1_state, 1)
        return (add_,)
