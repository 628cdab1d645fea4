format: 2
title: '[dynamo] wrong state after the call (set of 1 instead of set of 0) for `generator expression`, `set.difference_update` and `generator`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - difference_update
  - aten:add
  - py:generator expression
  - py:set.difference_update
  - py:type generator
  - py:type set
status: duplicate
duplicate_of: dynamo-frozenset-intersection-generator-expression-structure
origin: fuzzer
statements: 1
where: a.structure
eager: set of 0
compiled: set of 1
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
