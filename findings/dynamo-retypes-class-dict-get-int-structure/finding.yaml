format: 1
title: '[dynamo] stale result (None instead of 1) for `dict.get` and `int` after the caller replaces the `class` by another type'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - get
  - aten:add
  - py:caller retypes class
  - py:dict.get
  - py:int
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: out
eager: '1'
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
