format: 1
title: '[dynamo] wrong result (3 instead of [2, 2]) for `class.__setattr__`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:class.__setattr__
aliases:
- target: dynamo
  symptom: value
  needs:
  - add
  - aten:add
  - py:class.__setattr__
  - py:list.append
status: open
origin: fuzzer
statements: 1
where: out
eager: '[2, 2]'
compiled: '3'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
