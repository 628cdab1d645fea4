format: 2
title: '[export] `arange` with `reshape` makes the gradient None instead of a tensor, given `save` and `load`'
target: export
kind: grad
severity: wrong-result
signature:
  target: export
  symptom: grad
  needs:
  - arange
  - reshape
  - set:export.reload
  - with:view
  - aten:arange
  - culprit:not that of export-conj-reload-value (grad)
aliases:
- target: export
  symptom: value
  needs:
  - arange
  - getitem
  - reshape
  - set:export.reload
  - with:view
  - with:write
  - aten:arange
- target: export
  symptom: value
  needs:
  - arange
  - reshape
  - set:export.reload
  - with:view
  - with:write
  - aten:arange
status: open
origin: fuzzer
where: layer1.first.scale.grad
eager: '[3]'
compiled: None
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
  - file: torch/export/pt2_archive/_package_weights.py
    function: TensorProperties.__init__
    line: 20
    evidence: A guess. Its rarest step here is taken by 6 of 21 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_input_spec
    line: 1686
    evidence: A guess. Its rarest step here is taken by 5 of 21 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: GraphModuleDeserializer.deserialize_input_spec
    line: 2837
    evidence: A guess. Its rarest step here is taken by 5 of 21 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: deserialize_size
    line: 274
    evidence: A guess. Its rarest step here is taken by 6 of 21 passing neighbours.
    certainty: guess
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_input
    line: 1409
    evidence: A guess. Its rarest step here is taken by 4 of 21 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `save` and `load`.
    settings:
      export.reload: false
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, p_global_layer1_first_scale: "f32[1]", p_global_layer1_second_scale: "f32[1]", args_0: "f32[2]"):
        add: "f32[2]" = torch.ops.aten.add.Tensor(args_0, p_global_layer1_second_scale)
        reshape: "f32[2, 1]" = torch.ops.aten.reshape.default(add, [2, -1])
        return (reshape,)
