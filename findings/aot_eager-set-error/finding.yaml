format: 2
title: '[aot_eager] `set_` to another shape on an intermediate that requires grad raises "shape ''[]'' is invalid for input of size 2"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: shape ''[..]'' is invalid for input of size N @ torch/_prims_common/__init__.py:infer_size'
  needs:
  - set
  - with:write
  - aten:set
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: shape ''[]'' is invalid for input of size 2'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: 'raises otherwise: RuntimeError'
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: 'raises otherwise: RuntimeError'
  inductor: differs
  inductor, dynamic: 'raises otherwise: RuntimeError'
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_subclasses/fake_impls.py", line 282, in dispatch_to_op_implementations_dict
    File "torch/_subclasses/fake_impls.py", line 1376, in _view_meta
    File "torch/_refs/__init__.py", line 4223, in _reshape_view_helper
    File "torch/_prims_common/__init__.py", line 1019, in infer_size
    File "torch/__init__.py", line 2219, in _check
    File "torch/__init__.py", line 2197, in _check_with
  RuntimeError: shape '[]' is invalid for input of size 2
