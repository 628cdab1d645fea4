format: 1
title: '[dynamo] wrong result (False instead of 0) for `enumerate`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:enumerate
  - py:list
  - py:type enumerate
status: open
origin: fuzzer
statements: 1
where: out[0][0]
eager: '0'
compiled: 'False'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
