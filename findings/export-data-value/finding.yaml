format: 2
title: '[export] non-strict export silently drops an assignment to an input''s `.data`'
target: export
kind: value
severity: wrong-result
signature:
  target: export
  symptom: value
  needs:
  - data
aliases:
- target: export
  symptom: shape
  needs:
  - data
- target: export
  symptom: 'alias: shares memory becomes separate'
  needs:
  - data
status: open
origin: fuzzer
statements: 1
where: out
eager: '[-1.5, -0.5]'
compiled: '[1, 2]'
evidence: 'Distance from float64: eager 0, target 2.5.'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: 'raises: AssertionError'
  aot_eager_decomp_partition, dynamic: 'raises: AssertionError'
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
    function: _export_to_aten_ir_make_fx
    line: 2228
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/eval_frame.py
    function: DisableContext.__call__.<locals>._fn
    line: 1660
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/proxy_tensor.py
    function: track_tensor_tree.<locals>.wrap_with_proxy
    line: 1060
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  - file: torch/_export/verifier.py
    function: _check_val.<locals>._check_correct_val
    line: 46
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/proxy_tensor.py
    function: track_tensor_tree
    line: 1089
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  workaround:
    description: Export with `strict=True`.
    settings:
      export.strict: true
  stage: the exported graph, or the module made of it
  listing: |-
    def forward(self, args_0: "f32[2]", args_1: "f32[2]"):
        _has_compatible_shallow_copy_type = torch.ops.aten._has_compatible_shallow_copy_type.default(args_1, args_0)
        return (args_1,)
