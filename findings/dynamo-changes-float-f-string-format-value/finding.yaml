format: 2
title: '[dynamo] stale result (''0.0 a '' instead of ''-0.0 a '') for `f-string`, `format spec` and `float` after the caller changes the `float`'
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
  - py:caller changes float
  - py:f-string
  - py:format spec
  - py:type float
status: duplicate
duplicate_of: dynamo-changes-float-float-hex-value
upstream: https://github.com/pytorch/pytorch/pull/192604
origin: fuzzer
statements: 1
where: out
eager: '''-0.0   a  '''
compiled: '''0.0   a  '''
ladder:
  dynamo: differs
  dynamo, dynamic: not run
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
