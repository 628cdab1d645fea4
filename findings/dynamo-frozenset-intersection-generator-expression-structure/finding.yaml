format: 2
title: '[dynamo] `frozenset.intersection` of a generator comes back empty'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - frozenset
  - intersection
  - aten:add
  - py:frozenset
  - py:frozenset.intersection
  - py:generator expression
  - py:type frozenset
  - py:type generator
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: frozenset of 1
compiled: frozenset of 0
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
