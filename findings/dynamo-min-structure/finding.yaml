format: 1
title: '[dynamo] wrong result (1 instead of 1) for `min`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - min
  - aten:add
  - aten:local_scalar_dense
  - aten:lt
  - py:min
status: open
origin: fuzzer
statements: 1
where: out
eager: '1'
compiled: '1'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
