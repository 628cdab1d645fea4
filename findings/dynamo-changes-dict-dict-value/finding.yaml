format: 1
title: '[dynamo] stale result (''b'' instead of ''c'') for `dict` after the caller changes the `dict`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:caller changes dict
  - py:list
  - py:type dict
status: open
origin: fuzzer
statements: 1
where: out[0]
eager: '''c'''
compiled: '''b'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
