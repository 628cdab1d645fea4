format: 2
title: '[export] a program with `run_decompositions({})`, an in-place view operator and an in-place write raises RuntimeError "The size of tensor a (0) must match the size of tensor b (2) at..."'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: The size of tensor a [..] must match the size of tensor b [..] at non-singleton dimension N'
  needs:
  - set:export.functional
  - with:in-place-view
  - with:write
status: duplicate
duplicate_of: export-functional-in-place-view-error
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: The size of tensor a (0) must match the size of tensor b (2) at non-singleton dimension 1'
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
    File "torch/fx/graph_module.py", line 515, in __call__
    File "torch/fx/graph_module.py", line 501, in __call__
    File "torch/nn/modules/module.py", line 1788, in _wrapped_call_impl
    File "torch/nn/modules/module.py", line 1894, in _call_impl
    File "torch/nn/modules/module.py", line 1842, in inner
    File "torch/_ops.py", line 999, in __call__
  RuntimeError: The size of tensor a (0) must match the size of tensor b (2) at non-singleton dimension 1
