format: 2
title: '[dynamo] a loop over a `deque` misses items that are assigned during the loop'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - deque
  - setitem
  - with:loop
  - with:view
  - with:write
  - aten:add
  - py:collections.deque
  - py:deque.__setitem__
  - py:for
  - py:list.append
  - py:type deque
status: open
origin: fuzzer
statements: 6
where: out[1]
eager: '3'
compiled: '2'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
