format: 2
title: '[inductor] AssertionError "wrong number of dimensions0 for op: input" for `data`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: wrong number of dimensions0 for op: input'
  needs:
  - data
aliases:
- target: inductor
  symptom: 'exception: IndexError: list index out of range @ torch/_inductor/ir.py:<listcomp>'
  needs:
  - data
  - culprit:assignment to .data (stale metadata)
- target: inductor
  symptom: 'exception: AssertionError: expected size N==N, stride N==N at dim=N'
  needs:
  - data
- target: inductor
  symptom: 'exception: AssertionError: wrong number of dimensions1 for op: input'
  needs:
  - data
status: duplicate
duplicate_of: aot_eager-data-error
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: wrong number of dimensions0 for op: input'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1446, in _fn
    File "torch/_functorch/aot_autograd.py", line 1277, in forward
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1141, in runtime_wrapper
    File "torch/_functorch/_aot_autograd/subclass_codegen.py:codegen(runtime_wrapper_orchestration)", line 8, in _runtime_wrapper
    File "torch/_inductor/output_code.py", line 763, in __call__
    File "generated code", line 49, in call
  AssertionError: wrong number of dimensions0 for op: input
