format: 2
title: '[dynamo] `repr(d)` is stale after the caller''s dict gains a key'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - repr
  - aten:add
  - py:repr
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: out
eager: '"{''d'': 5}"'
compiled: '''{}'''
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
