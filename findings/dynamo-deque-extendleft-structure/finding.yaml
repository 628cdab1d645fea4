format: 2
title: '[dynamo] wrong state after the call (1 instead of 2) for `deque.extendleft`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - extendleft
  - aten:add
  - aten:unbind
  - py:collections.deque
  - py:deque.extendleft
  - py:type deque
status: duplicate
duplicate_of: dynamo-deque-maxlen-structure
origin: fuzzer
statements: 2
where: inputs[1][1]
eager: '2'
compiled: '1'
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
