format: 1
title: '[trace] RuntimeError "a view of a leaf Variable that requires grad is being used in an..." for `cat` and `t` with an in-place write on a later call'
target: trace
kind: exception
severity: error
signature:
  target: trace
  symptom: 'exception: RuntimeError: a view of a leaf Variable that requires grad is being used in an in-place operation.'
  needs:
  - cat
  - t
  - with:view
  - with:write
  - aten:cat
status: duplicate
duplicate_of: trace-permute-error
origin: fuzzer
statements: 2
where: the call (round 2)
eager: no error
compiled: 'RuntimeError: a view of a leaf Variable that requires grad is being used in an in-place operation.'
ladder:
  trace: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
log: |-
  Traceback (innermost frames):
  RuntimeError: a view of a leaf Variable that requires grad is being used in an in-place operation.
