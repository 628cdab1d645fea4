format: 2
title: '[dynamo] wrong result (None instead of ''b'') for `__getattr__`, `getattr` and `property`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - AttributeError
  - add
  - getattr
  - aten:add
  - py:__getattr__
  - py:getattr
  - py:property
  - py:raise
  - py:type exception
status: duplicate
duplicate_of: dynamo-getattr-hasattr-value
origin: fuzzer
statements: 1
where: out
eager: '''b'''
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
  2.16.0: reproduces
