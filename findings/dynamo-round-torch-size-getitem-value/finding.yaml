format: 1
title: '[dynamo] wrong result ([2, 2] instead of [0, 0]) for `round` and `torch.Size.__getitem__` with `dynamic` set'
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
  2.13.0: reproduces
  2.16.0: fixed
