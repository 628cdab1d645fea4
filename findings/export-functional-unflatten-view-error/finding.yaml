format: 2
title: '[export] after `run_decompositions`, `unflatten` raises ValueError on the empty `nn_module_stack` of a view of a mutated input'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: ValueError: not enough values to unpack (expected at least N, got N) @ torch/export/unflatten.py:_fix_nn_module_stacks'
  needs:
  - set:export.functional
  - set:export.unflatten
  - with:view
  - with:write
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'ValueError: not enough values to unpack (expected at least 1, got 0)'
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
    File "torch/export/unflatten.py", line 825, in unflatten
    File "torch/export/unflatten.py", line 373, in __init__
    File "torch/export/unflatten.py", line 939, in _fix_nn_module_stacks
  ValueError: not enough values to unpack (expected at least 1, got 0)
