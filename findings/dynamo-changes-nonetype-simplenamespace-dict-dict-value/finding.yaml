format: 1
title: '[dynamo] stale result (0 instead of 1) for `SimpleNamespace.__dict__` and `dict` after the caller changes the `NoneType` and changes the `SimpleNamespace`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - SimpleNamespace
  - add
  - caller:calls-again
  - aten:add
  - py:SimpleNamespace.__dict__
  - py:caller changes NoneType
  - py:caller changes SimpleNamespace
  - py:len
  - py:type SimpleNamespace
  - py:type dict
  - py:types.SimpleNamespace
status: open
origin: fuzzer
statements: 1
where: out
eager: '1'
compiled: '0'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
