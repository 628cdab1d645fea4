format: 1
title: '[dynamo] wrong result (TypeError instead of KeyError) for `raise`, `torch.graph_break` and `exception`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - KeyError
  - add
  - graph_break
  - aten:add
  - py:except
  - py:raise
  - py:torch.graph_break
  - py:type exception
status: open
origin: fuzzer
statements: 6
where: out.structure
eager: KeyError
compiled: TypeError
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
