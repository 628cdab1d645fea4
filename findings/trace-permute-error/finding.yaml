format: 2
title: '[trace] a write to a `permute` of an intermediate raises "a view of a leaf Variable", from the second call on'
target: trace
kind: exception
severity: error
signature:
  target: trace
  symptom: 'exception: RuntimeError: a view of a leaf Variable that requires grad is being used in an in-place operation.'
  needs:
  - permute
  - with:view
  - with:write
status: open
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
