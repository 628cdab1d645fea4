format: 2
title: '[dynamo] a values view of an `OrderedDict` subclass is cut off from its dict by a graph break'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - graph_break
  - setitem
  - values
  - with:view
  - with:write
  - aten:add
  - py:OrderedDict.__setitem__
  - py:OrderedDict.values
  - py:collections.OrderedDict
  - py:torch.graph_break
  - py:type OrderedDict
  - py:type odict_values
  - py:type subclass of OrderedDict
status: open
origin: fuzzer
statements: 5
where: out.structure
eager: odict_values of 1
compiled: odict_values of 0
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
