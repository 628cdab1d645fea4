format: 1
title: '[dynamo] wrong result (list of 1 instead of list of 2) for `range`, `reversed` and `torch.graph_break`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - graph_break
  - reversed
  - aten:add
  - py:list
  - py:range
  - py:reversed
  - py:torch.graph_break
  - py:type range_iterator
status: open
origin: fuzzer
statements: 3
where: out.structure
eager: list of 2
compiled: list of 1
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
