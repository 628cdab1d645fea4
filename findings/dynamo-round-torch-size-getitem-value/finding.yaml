format: 2
title: '[dynamo] `round(size, -1)` of a symbolic size is not rounded'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - mul
  - round
  - set:dynamic
  - aten:mul
  - py:round
  - py:torch.Size.__getitem__
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198064
origin: fuzzer
where: out
eager: '[0, 0]'
compiled: '[2, 2]'
evidence: 'Distance from float64: eager 0, target 2.'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
