format: 2
title: '[dynamo] wrong state after the call (None instead of 4) for `deque.appendleft`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - appendleft
  - deque
  - aten:add
  - py:collections.deque
  - py:deque.appendleft
  - py:type deque
status: duplicate
duplicate_of: dynamo-deque-maxlen-structure
origin: fuzzer
statements: 2
where: a[1] (round 2)
eager: '4'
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
