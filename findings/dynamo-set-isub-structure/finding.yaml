format: 2
title: '[dynamo] `-=` on a set from outside does not change the caller''s set'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - sub
  - with:write
  - aten:add
  - py:set.__isub__
  - py:type set
status: open
origin: fuzzer
statements: 2
where: inputs[1].structure
eager: set of 0
compiled: set of 1
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
