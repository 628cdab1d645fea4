format: 1
title: '[aot_eager] RuntimeError "A view was created in no_grad mode and its base or another view of..." for `setitem` with an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode ena'
  needs:
  - setitem
  - with:several-views
  - with:view
  - with:write
status: duplicate
duplicate_of: aot_eager-several-views-write-alias
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode enabled. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/__init__.py", line 2568, in __call__
    File "torch/_dynamo/backends/debugging.py", line 420, in aot_eager
    File "torch/_dynamo/backends/common.py", line 123, in __call__
    File "torch/_functorch/aot_autograd.py", line 1227, in aot_module_simplified
    File "torch/_functorch/aot_autograd.py", line 586, in create_aot_state
    File "torch/_functorch/_aot_autograd/collect_metadata_analysis.py", line 484, in inner
  RuntimeError: A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode enabled. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one.
