format: 2
title: '[dynamo] `repr` of `dict_keys` from outside is that of a set'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - keys
  - repr
  - aten:add
  - py:dict.keys
  - py:repr
  - py:type dict
  - py:type dict_keys
status: reported
upstream: https://github.com/pytorch/pytorch/pull/193649
origin: fuzzer
statements: 1
where: out
eager: '''dict_keys([])'''
compiled: '''set()'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
