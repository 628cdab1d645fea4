format: 2
title: '[export] `torch.func.functionalize` raises AssertionError "Expected FakeTensor"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: AssertionError: Expected FakeTensor, got <class ''torch.Tensor''> @ torch/fx/experimental/symbolic_shapes.py:_free_unbacked_symbols_with_path'
  needs:
  - functionalize
  - sin
  - aten:sin
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: Expected FakeTensor, got <class ''torch.Tensor''>'
ladder:
  aot_eager: 'raises otherwise: AssertionError'
  aot_eager, dynamic: 'raises otherwise: AssertionError'
  aot_eager_decomp_partition: 'raises otherwise: AssertionError'
  aot_eager_decomp_partition, dynamic: 'raises otherwise: AssertionError'
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/_trace.py", line 2508, in _export_for_training
    File "torch/export/_trace.py", line 2432, in _non_strict_export
    File "torch/export/_trace.py", line 2242, in _export_to_aten_ir_make_fx
    File "torch/export/_trace.py", line 782, in _produce_aten_artifact
    File "torch/export/_trace.py", line 615, in _replace_unbacked_bindings
    File "torch/fx/experimental/symbolic_shapes.py", line 1396, in _free_unbacked_symbols_with_path
  AssertionError: Expected FakeTensor, got <class 'torch.Tensor'>
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/experimental/symbolic_shapes.py
    function: _free_unbacked_symbols_with_path
    line: 1396
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_functorch/eager_transforms.py
    function: functionalize.<locals>.wrapped
    line: 1787
    evidence: A guess. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: guess
  - file: torch/export/_trace.py
    function: _replace_unbacked_bindings
    line: 615
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/export/_trace.py
    function: _produce_aten_artifact
    line: 782
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/export/_trace.py
    function: _export_to_aten_ir_make_fx
    line: 2242
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  stage: the exported graph, or the module made of it
