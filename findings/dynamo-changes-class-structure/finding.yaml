format: 2
title: '[dynamo] stale result ([1, 1] instead of 2) after the caller changes the `class` and changes the `function`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - caller:calls-again
  - ones
  - step
  - py:caller changes class
  - py:caller changes function
status: duplicate
duplicate_of: dynamo-inner-class-structure
upstream: https://github.com/pytorch/pytorch/issues/197860
origin: fuzzer
where: out
eager: '2'
compiled: '[1, 1]'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
