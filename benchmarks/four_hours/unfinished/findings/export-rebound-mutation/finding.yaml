format: 2
title: '[export] an assignment to a submodule''s buffer is silently dropped'
target: export
kind: mutation
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - state:rebound
status: open
origin: fuzzer
statements: 1
where: layer1.state
eager: '2'
compiled: '0.25'
evidence: 'Distance from float64: eager 0, target 1.75.'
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
  - file: torch/export/_unlift.py
    function: _register_attrs_to_new_gm
    line: 442
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  - file: torch/export/unflatten.py
    function: _assign_attr
    line: 124
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  - file: torch/export/graph_signature.py
    function: InputSpec.__post_init__
    line: 99
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/utils.py
    function: register_buffer_assignment_hook.<locals>._map_assigned_buffer_to_proxy
    line: 748
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  - file: torch/_export/verifier.py
    function: _verify_exported_program_signature
    line: 422
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, b_global_layer1_state: "f32[]", args_0: "f32[]"):
        add: "f32[]" = torch.ops.aten.add.Tensor(args_0, 1)
        return (None,)
