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
  - py:except
  - py:getattr
status: duplicate
duplicate_of: dynamo-changes-simplenamespace-simplenamespace-setattr-int
note: The last step of the attribute lookup in variables/user_defined.py raises AttributeError without guarding that the name is absent.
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
