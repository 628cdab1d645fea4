format: 2
title: '[dynamo] wrong result (set of 1 instead of set of 2) for `iter`, `set.symmetric_difference` and `list_iterator` with `dynamic` set'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - iter
  - set:dynamic
  - symmetric_difference
  - aten:add
  - py:iter
  - py:set.symmetric_difference
  - py:type list_iterator
  - py:type set
status: duplicate
duplicate_of: dynamo-frozenset-intersection-generator-expression-structure
origin: fuzzer
statements: 1
where: out.structure
eager: set of 2
compiled: set of 1
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
