format: 2
title: '[dynamo] `SimpleNamespace.__dict__` with `dict` gives a stale result (0 instead of 1) after the caller changes the `SimpleNamespace` and changes the `int`'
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
  - py:caller changes SimpleNamespace
  - py:caller changes int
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
  2.16.0: reproduces
