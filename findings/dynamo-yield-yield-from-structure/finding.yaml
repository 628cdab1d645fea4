format: 2
title: '[dynamo] `yield from` gives `None` instead of the generator''s return value'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - f7
  - aten:add
  - py:list
  - py:type generator
  - py:yield
  - py:yield from
status: reported
upstream: https://github.com/pytorch/pytorch/pull/185769
origin: fuzzer
statements: 4
where: out[1]
eager: '''done'''
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: fixed
