format: 2
title: '[dynamo] wrong result (Counter of [] instead of Counter of [1]) for `copy.copy` and `Counter`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - Counter
  - add
  - copy
  - aten:add
  - py:collections.Counter
  - py:copy.copy
  - py:type Counter
aliases:
- target: dynamo
  symptom: structure
  needs:
  - Counter
  - add
  - copy
  - aten:add
  - py:collections.Counter
  - py:copy.copy
  - py:type Counter
  - py:type dict
status: duplicate
duplicate_of: dynamo-copy-copy-ordereddict-structure
upstream: https://github.com/pytorch/pytorch/pull/189576
origin: fuzzer
statements: 1
where: out.structure
eager: Counter of [1]
compiled: Counter of []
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
