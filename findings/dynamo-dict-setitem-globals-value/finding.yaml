format: 1
title: '[dynamo] wrong result (1 instead of 2) for `dict.__setitem__` and `globals`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - globals
  - setitem
  - with:view
  - with:write
  - aten:add
  - py:dict.__setitem__
  - py:globals
  - py:type dict
status: open
origin: fuzzer
statements: 2
where: out
eager: '2'
compiled: '1'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
