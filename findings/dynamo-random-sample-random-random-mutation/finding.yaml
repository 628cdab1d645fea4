format: 2
title: '[dynamo] `Random.sample` is drawn once while tracing, so later calls repeat it and reset the generator''s state'
target: dynamo
kind: mutation
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - Random
  - add
  - sample
  - aten:add
  - py:Random.sample
  - py:random.Random
  - py:type Random
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197085
origin: fuzzer
statements: 2
where: a.__reduce_ex__(4)[2][1][624] (round 2)
eager: '16'
compiled: '8'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
