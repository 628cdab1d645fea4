format: 1
title: '[dynamo] wrong result (None instead of ''raised'') for `itertools.islice`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - islice
  - aten:add
  - py:except
  - py:itertools.islice
status: open
origin: fuzzer
statements: 5
where: out
eager: '''raised'''
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
