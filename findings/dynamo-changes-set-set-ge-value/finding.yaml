format: 1
title: '[dynamo] stale result (True instead of False) for `*` and `set.__ge__` after the caller changes the `set`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - ge
  - aten:add
  - py:*
  - py:caller changes set
  - py:set.__ge__
  - py:type set
status: reported
upstream: https://github.com/pytorch/pytorch/pull/120861
origin: fuzzer
statements: 1
where: out
eager: 'False'
compiled: 'True'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
