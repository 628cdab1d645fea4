format: 2
title: '[dynamo] `copy()` of a frozenset subclass returns the subclass instead of a frozenset'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - copy
  - aten:add
  - py:frozenset
  - py:frozenset.copy
  - py:type frozenset
  - py:type subclass of frozenset
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: frozenset of 0
compiled: Tags of 0
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
