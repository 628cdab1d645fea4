format: 2
title: '[dynamo] `copy.copy` of an `OrderedDict` comes back empty'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - OrderedDict
  - add
  - copy
  - aten:add
  - py:collections.OrderedDict
  - py:copy.copy
  - py:type OrderedDict
  - py:type dict
status: reported
upstream: https://github.com/pytorch/pytorch/pull/189576
origin: fuzzer
where: out.structure
eager: OrderedDict of [4]
compiled: OrderedDict of []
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
