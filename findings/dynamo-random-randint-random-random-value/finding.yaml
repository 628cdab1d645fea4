format: 2
title: '[dynamo] wrong result ([8.5, 8.5] instead of [12.5, 12.5]) for `Random.randint` and `random.Random`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - d9
  - randint
  - aten:add
  - py:Random.randint
  - py:defaults
  - py:random.Random
  - py:type Random
status: duplicate
duplicate_of: dynamo-random-random-random-random-value
upstream: https://github.com/pytorch/pytorch/issues/196437
origin: fuzzer
where: out (round 2)
eager: '[12.5, 12.5]'
compiled: '[8.5, 8.5]'
evidence: 'Distance from float64: eager 0, target 4.'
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
