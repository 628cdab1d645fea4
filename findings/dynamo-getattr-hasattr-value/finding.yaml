format: 1
title: '[dynamo] wrong result (False instead of True) for `__getattr__`, `hasattr` and `property`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - AttributeError
  - add
  - hasattr
  - aten:add
  - py:__getattr__
  - py:hasattr
  - py:property
  - py:raise
  - py:type exception
status: open
origin: fuzzer
statements: 1
where: out
eager: 'True'
compiled: 'False'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
