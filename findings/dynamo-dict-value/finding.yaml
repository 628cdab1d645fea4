format: 1
title: '[dynamo] wrong result (4 instead of 1) for `dict`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - aten:add
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: out['a']
eager: '1'
compiled: '4'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
