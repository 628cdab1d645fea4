format: 2
title: '[export] in non-strict export, `isinstance` of an input with its tensor subclass is silently False'
target: export
kind: value
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - input:subclass
status: reported
upstream: https://github.com/pytorch/pytorch/issues/153429
origin: fuzzer
where: out
eager: 'True'
compiled: 'False'
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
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
  - file: torch/export/graph_signature.py
    function: ExportGraphSignature.user_outputs
    line: 368
    evidence: A guess. Its rarest step here is taken by 15 of 26 passing neighbours.
    certainty: guess
  - file: torch/export/graph_signature.py
    function: _convert_to_export_graph_signature.<locals>.to_output_spec
    line: 710
    evidence: A guess. Its rarest step here is taken by 15 of 26 passing neighbours.
    certainty: guess
  - file: torch/export/exported_program.py
    function: _convert_guards_to_code
    line: 1838
    evidence: A guess. Its rarest step here is taken by 15 of 26 passing neighbours.
    certainty: guess
  - file: torch/export/graph_signature.py
    function: _make_argument_spec
    line: 599
    evidence: A guess. Its rarest step here is taken by 15 of 26 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/symbolic_shapes.py
    function: ShapeEnv._cached_evaluate_expr
    line: 8822
    evidence: A guess. Its rarest step here is taken by 15 of 26 passing neighbours.
    certainty: guess
  workaround:
    description: Export with `strict=True`.
    settings:
      export.strict: true
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, args_0: "f32[2]"):
        return (False,)
