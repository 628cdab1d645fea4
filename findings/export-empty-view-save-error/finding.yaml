format: 2
title: '[export] `save` raises RuntimeError "numel: integer multiplication overflow" for a parameter that is an empty view'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: numel: integer multiplication overflow @ torch/export/pt2_archive/_package_weights.py:get_complete_tensor'
  needs:
  - arange
  - conj
  - dtype:complex
  - getitem
  - imag
  - mul
  - set:export.reload
  - with:view
  - aten:arange
  - aten:conj
  - aten:mul
  - aten:neg_view
  - aten:view_as_real
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: numel: integer multiplication overflow'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/__init__.py", line 353, in save
    File "torch/export/pt2_archive/_package.py", line 714, in package_pt2
    File "torch/export/pt2_archive/_package.py", line 599, in _package_exported_programs
    File "torch/export/pt2_archive/_package.py", line 469, in _package_state_dict
    File "torch/export/pt2_archive/_package.py", line 415, in _save_raw_tensors
    File "torch/export/pt2_archive/_package_weights.py", line 188, in get_complete_tensor
  RuntimeError: numel: integer multiplication overflow
