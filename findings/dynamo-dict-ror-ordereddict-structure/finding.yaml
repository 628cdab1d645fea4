format: 1
title: '[dynamo] wrong result (OrderedDict of [] instead of dict of []) for `dict.__ror__`, `OrderedDict` and `method-wrapper`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - OrderedDict
  - __ror_
  - add
  - aten:add
  - py:collections.OrderedDict
  - py:dict.__ror__
  - py:type OrderedDict
  - py:type dict
  - py:type method-wrapper
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: dict of []
compiled: OrderedDict of []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
