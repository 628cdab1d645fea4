format: 2
title: '[dynamo] wrong result (Counter of [] instead of dict of []) for `Counter.__ror__`, `dict` and `method-wrapper`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - Counter
  - __ror_
  - add
  - aten:add
  - py:Counter.__ror__
  - py:collections.Counter
  - py:type Counter
  - py:type dict
  - py:type method-wrapper
status: duplicate
duplicate_of: dynamo-dict-ror-ordereddict-structure
origin: fuzzer
statements: 1
where: out.structure
eager: dict of []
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
  2.16.0: reproduces
