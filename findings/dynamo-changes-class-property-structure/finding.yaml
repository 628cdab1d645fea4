format: 1
title: '[dynamo] stale result (None instead of 9) for `property` after the caller changes the `class` and replaces the `property` by another type'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller changes class
  - py:caller retypes property
  - py:property
status: open
origin: fuzzer
statements: 1
where: out
eager: '9'
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
