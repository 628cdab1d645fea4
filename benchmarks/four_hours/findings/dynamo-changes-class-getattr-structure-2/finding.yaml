format: 2
title: '[dynamo] `getattr` gives a stale result (''raised'' instead of None) after the caller changes the `class` and changes the `int`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - getattr
  - aten:add
  - py:caller changes class
  - py:caller changes int
  - py:except
  - py:getattr
status: open
origin: fuzzer
statements: 5
where: out
eager: None
compiled: '''raised'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
