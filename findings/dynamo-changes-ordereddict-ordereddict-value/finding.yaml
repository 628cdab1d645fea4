format: 1
title: '[dynamo] stale result (''b'' instead of ''a'') for `OrderedDict` after the caller changes the `OrderedDict`'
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
  - py:caller changes OrderedDict
  - py:collections.OrderedDict
  - py:list
  - py:type OrderedDict
status: open
origin: fuzzer
statements: 1
where: out[0]
eager: '''a'''
compiled: '''b'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
