format: 2
title: '[dynamo] an empty `OrderedDict` stays falsy after the caller fills it'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - OrderedDict
  - add
  - caller:calls-again
  - caller:write
  - aten:add
  - py:caller changes OrderedDict
  - py:collections.OrderedDict
  - py:type OrderedDict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: OrderedDict of [3]
compiled: '1'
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
