format: 2
title: '[dynamo] `n in range(...)` gives 0 instead of `False`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - in
  - aten:add
  - py:range
  - py:range.__contains__
status: reported
upstream: https://github.com/pytorch/pytorch/pull/189575
origin: fuzzer
statements: 1
where: out
eager: 'False'
compiled: '0'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
