format: 2
title: '[dynamo] `len` returns `True` instead of 1 when `__len__` returns a bool'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:__len__
  - py:len
status: open
origin: fuzzer
statements: 1
where: out
eager: '1'
compiled: 'True'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
