format: 1
title: '[dynamo] wrong result (''{}'' instead of "{''d'': 5}") for `repr` and `dict`'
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
  2.13.0: reproduces
  2.16.0: fixed
