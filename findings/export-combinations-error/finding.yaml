format: 2
title: '[export] `combinations(x, r=4)` with a dynamic size raises "too many values to unpack" in the constraint solver'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: ValueError: too many values to unpack (expected N) @ torch/fx/experimental/symbolic_shapes.py:_is_supported_congruence'
  needs:
  - combinations
  - set:dynamic
  - aten:arange
  - aten:full
  - aten:index
  - aten:lt
  - aten:mul
  - aten:nonzero_static
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'ValueError: too many values to unpack (expected 2)'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: agrees
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: changed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/_trace.py", line 2432, in _non_strict_export
    File "torch/export/_trace.py", line 2238, in _export_to_aten_ir_make_fx
    File "torch/export/_trace.py", line 2396, in _produce_guards_callback
    File "torch/_export/non_strict_utils.py", line 798, in produce_guards_and_solve_constraints
    File "torch/fx/experimental/symbolic_shapes.py", line 3519, in solve
    File "torch/fx/experimental/symbolic_shapes.py", line 3579, in _is_supported_congruence
  ValueError: too many values to unpack (expected 2)
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/experimental/symbolic_shapes.py
    function: DimConstraints._is_supported_congruence
    line: 3579
    evidence: The error comes through this line. It is cured if `isinstance(base, sympy.Add)` (line 3578) is taken as False. Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/symbolic_shapes.py
    function: DimConstraints.solve
    line: 3519
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: shown
  - file: torch/_export/non_strict_utils.py
    function: produce_guards_and_solve_constraints
    line: 798
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: shown
  - file: torch/export/_trace.py
    function: _non_strict_export.<locals>._produce_guards_callback
    line: 2396
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: shown
  - file: torch/export/_trace.py
    function: _export_to_aten_ir_make_fx
    line: 2238
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 17 passing neighbours.
    certainty: shown
  workaround:
    description: Export without dynamic dimensions.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/fx/experimental/symbolic_shapes.py:DimConstraints._is_supported_congruence: False for isinstance(base, sympy.Add)'
    spares:
    - torch/_export/db/logging.py:get_class_if_classified_error
  stage: the exported graph, or the module made of it
