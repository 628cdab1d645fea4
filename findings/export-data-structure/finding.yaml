format: 2
title: '[export] `data` makes the result a FakeTensor, given `strict=True`'
target: export
kind: structure
severity: wrong-result
signature:
  target: export
  symptom: the exported program has a fake tensor for a constant
  needs:
  - data
  - set:export.strict
status: duplicate
duplicate_of: export-data-error
note: Reading `.data` is not traced, so its fake result is lifted as a constant, which strict export returns without an error.
origin: fuzzer
where: out
eager: torch.float32 (2,)
compiled: 'cannot be compared: the values of a FakeTensor'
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
  - file: torch/export/_trace.py
    function: _remap_constants
    line: 564
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/export/unflatten.py
    function: _assign_attr
    line: 124
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_export/passes/lift_constants_pass.py
    function: lift_constants_pass
    line: 237
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_export/passes/lift_constants_pass.py
    function: ConstantAttrMap.__getitem__
    line: 56
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/export/graph_signature.py
    function: ExportGraphSignature.lifted_tensor_constants
    line: 314
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, c_lifted_tensor_0: "f32[2]", args_0: "f32[2]"):
        return (c_lifted_tensor_0,)
