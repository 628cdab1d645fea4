format: 1
title: '[dynamo] stale result for `Enum` and `dict` after the caller replaces the `Enum` by another type'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller retypes Enum
  - py:enum.Enum
  - py:type Enum
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: dict of ['Color', 'type']
compiled: dict of ['Color']
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
