format: 2
title: '[dynamo] `a | d` and `{**d}` keep the old key order after the caller reorders `d`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - OrderedDict
  - add
  - bitwise_or
  - caller:calls-again
  - aten:add
  - py:OrderedDict.__or__
  - py:caller changes OrderedDict
  - py:collections.OrderedDict
  - py:type OrderedDict
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: OrderedDict of ['d', 'b']
compiled: OrderedDict of ['b', 'd']
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: fixed
  2.16.0: reproduces
