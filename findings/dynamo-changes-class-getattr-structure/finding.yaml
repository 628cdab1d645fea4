format: 1
title: '[dynamo] stale result (None instead of 1) for `__getattr__` after the caller changes the `class` and changes the `int`'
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
  - py:caller changes class
  - py:caller changes int
status: open
origin: fuzzer
statements: 1
where: out
eager: '1'
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: fixed
