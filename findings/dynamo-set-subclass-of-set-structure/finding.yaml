format: 2
title: '[dynamo] a set subclass built from an iterable comes back empty'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:set
  - py:type set
  - py:type subclass of set
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: Tags of 1
compiled: Tags of 0
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
