format: 2
title: '[dynamo] `Random.sample` with `random.Random` gives a wrong state after the call (8 instead of 16)'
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
status: open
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
  2.16.0: reproduces
