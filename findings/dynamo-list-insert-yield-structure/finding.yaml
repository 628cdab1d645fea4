format: 2
title: '[dynamo] wrong state after the call (iterator instead of generator) for `list.insert`, `yield` and `generator`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - insert
  - aten:add
  - py:list.insert
  - py:type generator
  - py:yield
status: duplicate
duplicate_of: dynamo-for-generator-send-error
upstream: https://github.com/pytorch/pytorch/issues/198190
origin: fuzzer
statements: 2
where: inputs[1][0].structure
eager: generator
compiled: iterator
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
