format: 2
title: '[dynamo] wrong result ([9.104308, 9.104308] instead of [9.030447, 9.030447]) for `Random.uniform`, `random.Random` and `dataclass`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - uniform
  - aten:add
  - py:Random.uniform
  - py:dataclasses.dataclass
  - py:defaults
  - py:random.Random
  - py:type Random
  - py:type dataclass
  - py:type float
status: duplicate
duplicate_of: dynamo-random-random-random-random-value
upstream: https://github.com/pytorch/pytorch/issues/196437
origin: fuzzer
where: out (round 2)
eager: '[9.030447, 9.030447]'
compiled: '[9.104308, 9.104308]'
evidence: 'Distance from float64: eager 3.77e-07, target 0.0739.'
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
