format: 2
title: '[dynamo] a caught `TypeError` for a missing argument is still raised after the caller extends `__defaults__`'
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
  - py:caller __defaults__
  - py:except
aliases:
- target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller __defaults__
  - py:defaults
  - py:except
status: open
origin: fuzzer
statements: 4
where: out
eager: None
compiled: '''refused'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: cannot-run
  2.13.0: cannot-run
  2.16.0: reproduces
