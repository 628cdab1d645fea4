format: 2
title: '[dynamo] `__contains__` with `class.__contains__` and `subclass of class` gives a wrong result (None instead of False)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - in
  - aten:add
  - py:__contains__
  - py:class.__contains__
  - py:type
  - py:type subclass of class
status: open
origin: fuzzer
statements: 1
where: out
eager: 'False'
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
