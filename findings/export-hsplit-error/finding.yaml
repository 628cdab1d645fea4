format: 2
title: '[export] `run_decompositions` raises "A view was created in no_grad mode" for a returned, written view of an input that requires grad'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode ena'
  needs:
  - hsplit
  - input:computed
  - set:export.functional
  - with:several-views
  - with:write
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode enabled. Given that this use case is ambiguous and error-prone, it is forbidden. You can clarify your code by moving both the view and the inplace either both inside the no_grad block (if you don''t want the inplace to be tracked) or both outside (if you want the inplace to be tracked).'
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
log: |-
  Traceback (innermost frames):
    File "torch/export/exported_program.py", line 503, in _decompose_and_get_gm_with_new_signature_constants
    File "torch/export/_trace.py", line 1217, in _export_to_aten_ir
    File "torch/export/_trace.py", line 1146, in _aot_export_joint_with_descriptors
    File "torch/_functorch/aot_autograd.py", line 1429, in aot_export_joint_with_descriptors
    File "torch/_functorch/aot_autograd.py", line 599, in create_aot_state
    File "torch/_functorch/_aot_autograd/collect_metadata_analysis.py", line 485, in inner
  RuntimeError: A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode enabled. Given that this use case is ambiguous and error-prone, it is forbidden. You can clarify your code by moving both the view and the inplace either both inside the no_grad block (if you don't want the inplace to be tracked) or both outside (if you want the inplace to be tracked).
