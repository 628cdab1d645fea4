format: 2
title: '[dynamo] an assignment to a user exception''s `args` is lost'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:except
  - py:exception.__setattr__
  - py:exception.args
  - py:raise
  - py:type exception
status: open
origin: fuzzer
statements: 6
where: out.structure
eager: tuple of 1
compiled: tuple of 0
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
