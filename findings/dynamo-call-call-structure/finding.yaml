format: 1
title: '[dynamo] stale result (None instead of 7) for `__call__` after the caller uses `__call__`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - v7
  - aten:add
  - py:*args
  - py:__call__
  - py:caller __call__
  - py:defaults
status: open
origin: fuzzer
statements: 1
where: out
eager: '7'
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
