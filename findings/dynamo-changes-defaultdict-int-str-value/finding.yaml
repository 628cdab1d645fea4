format: 1
title: '[dynamo] stale result for `int`, `str` and `defaultdict` after the caller changes the `defaultdict`'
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
status: open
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
  2.13.0: reproduces
  2.16.0: fixed
