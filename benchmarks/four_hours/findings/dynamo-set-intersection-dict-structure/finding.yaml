format: 2
title: '[dynamo] `set.intersection` with `dict` gives a wrong result (1 instead of True)'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - intersection
  - aten:add
  - py:set.intersection
  - py:type dict
  - py:type set
status: open
origin: fuzzer
statements: 1
where: sorted(out, key=repr)[0]
eager: 'True'
compiled: '1'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
