format: 2
title: '[export] reporting a violated `Dim` for `tensor_split` fails with AssertionError "Cannot create Dim with inconsistent min=1, max=1"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: AssertionError: Cannot create Dim with inconsistent min=N, max=N @ torch/export/dynamic_shapes.py:__init__'
  needs:
  - set:export.batch
  - tensor_split
  - with:several-views
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: Cannot create Dim with inconsistent min=1, max=1'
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
    File "torch/export/_trace.py", line 2238, in _export_to_aten_ir_make_fx
    File "torch/export/_trace.py", line 2396, in _produce_guards_callback
    File "torch/_export/non_strict_utils.py", line 801, in produce_guards_and_solve_constraints
    File "torch/fx/experimental/symbolic_shapes.py", line 3897, in prettify_results
    File "torch/fx/experimental/symbolic_shapes.py", line 3697, in _process_derived_dim_roots
    File "torch/export/dynamic_shapes.py", line 183, in __init__
  AssertionError: Cannot create Dim with inconsistent min=1, max=1
