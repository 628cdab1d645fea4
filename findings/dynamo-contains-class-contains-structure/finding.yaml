format: 2
title: '[dynamo] `in` returns the result of a metaclass''s `__contains__` without converting it to a bool'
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
  2.6.0: cannot-run
  2.11.0: cannot-run
  2.13.0: reproduces
  2.16.0: reproduces
