format: 2
title: '[dynamo] wrong state after the call (Table of [1] instead of Table of []) for `OrderedDict.setdefault`, `__setitem__` and `subclass of OrderedDict`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - input:view
  - setdefault
  - aten:add
  - py:OrderedDict.setdefault
  - py:__setitem__
  - py:collections.OrderedDict
  - py:type OrderedDict
  - py:type subclass of OrderedDict
status: duplicate
duplicate_of: dynamo-setitem-ordereddict-structure
origin: fuzzer
statements: 2
where: inputs[1].structure
eager: Table of []
compiled: Table of [1]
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
