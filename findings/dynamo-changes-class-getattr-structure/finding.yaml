format: 2
title: '[dynamo] `__getattr__` is still used after the caller gives the class that attribute'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - aten:add
  - py:__getattr__
  - py:caller changes class
status: open
origin: fuzzer
statements: 1
where: out
eager: '1'
compiled: None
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
