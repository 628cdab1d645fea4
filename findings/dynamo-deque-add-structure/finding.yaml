format: 2
title: '[dynamo] wrong result (deque of 4 instead of deque of 3) for `deque.__add__`'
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
  - py:deque.__add__
  - py:type deque
aliases:
- target: dynamo
  symptom: structure
  needs:
  - __add_
  - add
  - deque
  - aten:add
  - py:collections.deque
  - py:deque.__add__
  - py:type deque
  - py:type method-wrapper
status: duplicate
duplicate_of: dynamo-deque-maxlen-structure
origin: fuzzer
statements: 1
where: out.structure
eager: deque of 3
compiled: deque of 4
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
