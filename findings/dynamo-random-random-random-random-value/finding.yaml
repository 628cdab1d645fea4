format: 2
title: '[dynamo] a `random.Random` from outside repeats its draw on later calls'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - random
  - aten:add
  - py:Random.random
  - py:defaults
  - py:random.Random
  - py:type Random
  - py:type float
aliases:
- target: dynamo
  symptom: value
  needs:
  - Random
  - add
  - random
  - aten:add
  - py:Random.random
  - py:random.Random
  - py:type Random
  - py:type float
status: reported
upstream: https://github.com/pytorch/pytorch/issues/196437
origin: fuzzer
where: out (round 2)
eager: '[1.257954, 1.257954]'
compiled: '[1.344422, 1.344422]'
evidence: 'Distance from float64: eager 4.39e-08, target 0.0865.'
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
