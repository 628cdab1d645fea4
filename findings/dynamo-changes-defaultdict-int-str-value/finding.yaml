format: 2
title: '[dynamo] `str(object=d)` is stale after the caller adds a key to the defaultdict'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - str
  - aten:add
  - py:caller changes defaultdict
  - py:collections.defaultdict
  - py:int
  - py:str
  - py:type defaultdict
status: duplicate
duplicate_of: dynamo-changes-ordereddict-ordereddict-structure
note: '`ConstDictVariable.as_python_constant` installs no guard on the keys.'
origin: fuzzer
statements: 1
where: out
eager: '"defaultdict(<class ''int''>, {''c'': 2})"'
compiled: '"defaultdict(<class ''int''>, {})"'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
