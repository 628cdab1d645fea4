format: 2
title: '[dynamo] a generator still yields after `throw` has ended it'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - f1
  - throw
  - aten:add
  - py:except
  - py:generator.throw
  - py:list
  - py:list.append
  - py:type generator
  - py:yield
status: reported
upstream: https://github.com/pytorch/pytorch/pull/188825
origin: fuzzer
statements: 8
where: out[0].structure
eager: list of 0
compiled: list of 1
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: fixed
