format: 2
title: '[dynamo] wrong result (''deque([])'' instead of ''deque([], maxlen=2)'') for `repr` and `deque`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - deque
  - repr
  - aten:add
  - py:collections.deque
  - py:repr
  - py:type deque
status: duplicate
duplicate_of: dynamo-deque-maxlen-structure
origin: fuzzer
statements: 1
where: out
eager: '''deque([], maxlen=2)'''
compiled: '''deque([])'''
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
