format: 2
title: '[dynamo] `reversed(a_list)` misses later writes to the list'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - reversed
  - setitem
  - with:view
  - with:write
  - aten:add
  - py:list
  - py:list.__setitem__
  - py:reversed
  - py:type list_reverseiterator
status: open
origin: fuzzer
statements: 4
where: out[0]
eager: '9'
compiled: '2'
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
