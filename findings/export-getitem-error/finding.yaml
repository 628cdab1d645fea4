format: 2
title: '[export] `x[2:]` with a named `Dim` raises AssertionError in `prettify_results` instead of suggesting a minimum'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: AssertionError: Expected op to be ''=='', got <= for N/N <= batch @ torch/fx/experimental/symbolic_shapes.py:prettify_results'
  needs:
  - getitem
  - set:export.batch
  - with:view
status: reported
upstream: https://github.com/pytorch/pytorch/issues/121286
origin: fuzzer
where: the call
eager: no error
compiled: 'AssertionError: Expected op to be ''=='', got <= for 8/3 <= batch'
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
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/_trace.py", line 2508, in _export_for_training
    File "torch/export/_trace.py", line 2432, in _non_strict_export
    File "torch/export/_trace.py", line 2238, in _export_to_aten_ir_make_fx
    File "torch/export/_trace.py", line 2396, in _produce_guards_callback
    File "torch/_export/non_strict_utils.py", line 801, in produce_guards_and_solve_constraints
    File "torch/fx/experimental/symbolic_shapes.py", line 3865, in prettify_results
  AssertionError: Expected op to be '==', got <= for 8/3 <= batch
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/experimental/symbolic_shapes.py
    function: DimConstraints.prettify_results
    line: 3865
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_impls.py
    function: slice_forward
    line: 1622
    evidence: It is cured if `new_size is None` (line 1622) is taken as True. Its rarest step here is taken by 1 of 14 passing neighbours.
    certainty: shown
  - file: torch/_export/non_strict_utils.py
    function: produce_guards_and_solve_constraints
    line: 801
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/export/_trace.py
    function: _non_strict_export.<locals>._produce_guards_callback
    line: 2396
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/export/_trace.py
    function: _export_to_aten_ir_make_fx
    line: 2238
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  workaround:
    description: Export without a named `Dim`.
    settings:
      export.batch: false
  cure:
    knock_out: 'branch: torch/_subclasses/fake_impls.py:slice_forward: True for new_size is None'
    spares:
    - torch/utils/_sympy/solve.py:_try_isolate_lhs.<locals>.<genexpr>
  stage: the exported graph, or the module made of it
