format: 2
title: '[dynamo] wrong result (2 instead of 2.5) for `dict.__setitem__`, `globals` and `torch.graph_break`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - globals
  - graph_break
  - setitem
  - with:view
  - with:write
  - aten:add
  - py:dict.__setitem__
  - py:globals
  - py:torch.graph_break
  - py:type dict
  - py:type float
status: duplicate
duplicate_of: dynamo-dict-setitem-globals-value
origin: fuzzer
statements: 4
where: out
eager: '2.5'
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
  2.16.0: reproduces
