format: 1
title: '[dynamo] wrong result (None instead of ''refused'') for `**` and `dict`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:**
  - py:defaults
  - py:except
  - py:type dict
status: open
origin: fuzzer
statements: 4
where: out
eager: '''refused'''
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
