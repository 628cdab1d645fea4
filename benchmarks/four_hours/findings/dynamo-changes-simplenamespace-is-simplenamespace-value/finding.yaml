format: 2
title: '[dynamo] `is` with `SimpleNamespace` gives a stale result (False instead of True) after the caller changes the `SimpleNamespace`'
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
  - py:caller changes SimpleNamespace
  - py:is
  - py:type SimpleNamespace
  - py:types.SimpleNamespace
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
  2.16.0: reproduces
