format: 2
title: '[dynamo] `arange` with an integer dtype and a step below 1 raises "step must be nonzero"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: step must be nonzero @ torch/_prims/__init__.py:_iota_meta'
  needs:
  - arange
  - dtype:integer
  - aten:arange
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: step must be nonzero'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_refs/__init__.py", line 5397, in arange
    File "torch/_ops.py", line 875, in __call__
    File "torch/_prims/__init__.py", line 312, in _backend_select_impl
    File "torch/_prims/__init__.py", line 2443, in _iota_meta
    File "torch/__init__.py", line 1768, in _check
    File "torch/__init__.py", line 1750, in _check_with
  RuntimeError: step must be nonzero
