format: 2
title: '[export] reading `.data` raises "We found a fake tensor in the exported program constant''s list"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: We found a fake tensor in the exported program constant''s list. This typically means our tracing system encountered an o @ torch/export/_trace.py:_export_for_training'
  needs:
  - data
status: reported
upstream: https://github.com/pytorch/pytorch/issues/170673
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: We found a fake tensor in the exported program constant''s list. This typically means our tracing system encountered an op that we can''t trace through. For the potential source, you can refer to following model attribute: lifted_tensor_0. Please file an issue on github.'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_utils_internal.py", line 169, in wrapper_function
    File "torch/export/_trace.py", line 2723, in _export
    File "torch/export/_trace.py", line 1545, in wrapper
    File "torch/export/_trace.py", line 1511, in wrapper
    File "torch/export/exported_program.py", line 124, in wrapper
    File "torch/export/_trace.py", line 2532, in _export_for_training
  RuntimeError: We found a fake tensor in the exported program constant's list. This typically means our tracing system encountered an op that we can't trace through. For the potential source, you can refer to following model attribute: lifted_tensor_0. Please file an issue on github.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/export/_trace.py
    function: _export_for_training
    line: 2532
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/export/exported_program.py
    function: _disable_prexisiting_fake_mode.<locals>.wrapper
    line: 124
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_export/passes/lift_constants_pass.py
    function: lift_constants_pass
    line: 237
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_export/passes/lift_constants_pass.py
    function: ConstantAttrMap.__getitem__
    line: 56
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_export/passes/lift_constants_pass.py
    function: ConstantAttrMap.add
    line: 77
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  stage: the exported graph, or the module made of it
