format: 2
title: '[dynamo] `OrderedDict.__ior__` returns another object than the dict itself'
target: dynamo
kind: alias
severity: graph-or-alias
signature:
  target: dynamo
  symptom: 'alias: same object becomes separate'
  needs:
  - OrderedDict
  - __ior_
  - add
  - aten:add
  - py:OrderedDict.__ior__
  - py:collections.OrderedDict
  - py:type OrderedDict
  - py:type method-wrapper
status: open
origin: fuzzer
statements: 2
where: out[0] against out[1]
eager: same object
compiled: separate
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
