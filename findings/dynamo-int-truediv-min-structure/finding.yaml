format: 1
title: '[dynamo] wrong result (1.0 instead of 1) for `int.__truediv__`, `min` and `torch.Size.__getitem__` with `dynamic` set'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - div
  - min
  - set:dynamic
  - aten:add
  - py:int.__truediv__
  - py:min
  - py:torch.Size.__getitem__
  - py:type float
status: open
origin: fuzzer
statements: 1
where: out
eager: '1'
compiled: '1.0'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
