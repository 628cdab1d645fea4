format: 2
title: '[dynamo] stale result (None instead of 2) for `__getattr__` after the caller changes the `object` and replaces the `NoneType` by another type'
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
  - py:__getattr__
  - py:caller changes object
  - py:caller retypes NoneType
status: duplicate
duplicate_of: dynamo-changes-dict-torch-relu-module-value
origin: fuzzer
statements: 1
where: out
eager: '2'
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
