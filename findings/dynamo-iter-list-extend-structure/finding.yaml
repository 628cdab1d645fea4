format: 2
title: '[dynamo] a `StopIteration` inside a generator ends it silently instead of raising `RuntimeError`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - extend
  - iter
  - next
  - aten:add
  - py:except
  - py:iter
  - py:list.append
  - py:list.extend
  - py:next
  - py:type generator
  - py:type tuple_iterator
  - py:yield
status: open
origin: fuzzer
statements: 5
where: out.structure
eager: list of 1
compiled: list of 0
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
