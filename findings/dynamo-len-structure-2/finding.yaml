format: 1
title: '[dynamo] stale result (Box with [] instead of 2) after the caller uses `__len__`'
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
  - py:caller __len__
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: '2'
compiled: Box with []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
