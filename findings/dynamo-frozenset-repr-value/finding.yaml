format: 2
title: '[dynamo] `repr` of a frozenset subclass names `frozenset`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - repr
  - aten:add
  - py:frozenset
  - py:repr
  - py:type frozenset
  - py:type subclass of frozenset
status: open
origin: fuzzer
statements: 1
where: out
eager: '''Tags()'''
compiled: '''frozenset()'''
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
