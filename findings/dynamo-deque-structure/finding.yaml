format: 2
title: '[dynamo] wrong result (deque of 6 instead of deque of 4) for `deque`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - deque
  - mul
  - aten:add
  - py:collections.deque
  - py:int.__mul__
  - py:type deque
status: duplicate
duplicate_of: dynamo-deque-mul-structure
upstream: https://github.com/pytorch/pytorch/pull/195010
origin: fuzzer
statements: 1
where: out.structure
eager: deque of 4
compiled: deque of 6
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: cannot-run
  2.13.0: reproduces
  2.16.0: fixed
