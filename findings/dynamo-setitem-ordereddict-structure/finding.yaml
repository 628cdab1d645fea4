format: 1
title: '[dynamo] wrong result (Table of [3] instead of Table of []) for `__setitem__`, `OrderedDict` and `subclass of OrderedDict`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:__setitem__
  - py:collections.OrderedDict
  - py:type OrderedDict
  - py:type subclass of OrderedDict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: Table of []
compiled: Table of [3]
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
