format: 2
title: '[export] `run_decompositions` fails with "expected compiled_fn to be GraphModule" instead of refusing a write to aliased inputs'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: AssertionError: expected compiled_fn to be GraphModule, got <class ''function''> @ torch/_functorch/_aot_autograd/graph_compile.py:aot_stage2_export'
  needs:
  - input:aliased
  - set:export.functional
  - with:write
status: duplicate
duplicate_of: export-functional-in-place-view-error
upstream: https://github.com/pytorch/pytorch/pull/174530
note: '`run_decompositions` runs AOTAutograd with `is_export=False`, which skips both the refusal of mutated aliased inputs and that of an input''s metadata mutation.'
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: expected compiled_fn to be GraphModule, got <class ''function''>'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: 'raises otherwise: RuntimeError'
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/exported_program.py", line 1611, in run_decompositions
    File "torch/export/exported_program.py", line 1061, in _decompose_exported_program
    File "torch/export/exported_program.py", line 503, in _decompose_and_get_gm_with_new_signature_constants
    File "torch/export/_trace.py", line 1217, in _export_to_aten_ir
    File "torch/export/_trace.py", line 1155, in _aot_export_joint_with_descriptors
    File "torch/_functorch/_aot_autograd/graph_compile.py", line 321, in aot_stage2_export
  AssertionError: expected compiled_fn to be GraphModule, got <class 'function'>
