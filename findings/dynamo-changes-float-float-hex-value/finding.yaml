format: 2
title: '[dynamo] a change of a float from 0.0 to -0.0 goes unnoticed'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - hex
  - aten:add
  - py:caller changes float
  - py:float.hex
  - py:type float
status: reported
upstream: https://github.com/pytorch/pytorch/pull/192604
origin: fuzzer
statements: 1
where: out
eager: '''-0x0.0p+0'''
compiled: '''0x0.0p+0'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
