format: 2
title: '[dynamo] a deque from outside loses its `maxlen`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - deque
  - aten:add
  - py:collections.deque
  - py:deque.maxlen
  - py:type deque
status: open
origin: fuzzer
statements: 1
where: out
eager: '2'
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
