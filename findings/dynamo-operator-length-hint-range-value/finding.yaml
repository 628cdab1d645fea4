format: 2
title: '[dynamo] wrong result (1 instead of 2) for `operator.length_hint`, `range` and `reversed`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - length_hint
  - reversed
  - aten:add
  - py:operator.length_hint
  - py:range
  - py:reversed
  - py:type range_iterator
status: duplicate
duplicate_of: dynamo-range-reversed-structure
note: '`length_hint` breaks the graph, and the reversed range iterator is rebuilt with a stop of 0.'
origin: fuzzer
statements: 1
where: out
eager: '2'
compiled: '1'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
