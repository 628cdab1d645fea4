format: 2
title: '[dynamo] stale result ([3.124433, 3.124433] instead of [9.604308, 9.604308]) for `Random.uniform`, `random.Random` and `float` after the caller changes the `Random`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - uniform
  - aten:add
  - py:Random.uniform
  - py:caller changes Random
  - py:random.Random
  - py:type Random
  - py:type float
status: duplicate
duplicate_of: dynamo-random-random-random-random-value
upstream: https://github.com/pytorch/pytorch/issues/196437
origin: fuzzer
where: out
eager: '[9.604308, 9.604308]'
compiled: '[3.124433, 3.124433]'
evidence: 'Distance from float64: eager 3.19e-07, target 6.48.'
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
