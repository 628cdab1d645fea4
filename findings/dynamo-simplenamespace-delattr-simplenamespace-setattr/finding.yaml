format: 2
title: '[dynamo] an attribute that is deleted and set again keeps its old place in `__dict__`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:SimpleNamespace.__delattr__
  - py:SimpleNamespace.__setattr__
  - py:del
  - py:type SimpleNamespace
  - py:types.SimpleNamespace
status: open
origin: fuzzer
statements: 3
where: inputs[1].__reduce_ex__(4)[2].structure
eager: dict of ['b', 'a']
compiled: dict of ['a', 'b']
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: cannot-run
  2.13.0: cannot-run
  2.16.0: reproduces
