format: 1
title: '[dynamo] wrong state after the call (list of 0 instead of list of 1) for `inner class`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - L19
  - add
  - note
  - aten:add
  - py:inner class
  - py:list.append
  - py:unpacking
aliases:
- target: dynamo
  symptom: structure
  needs:
  - L8
  - add
  - note
  - aten:add
  - py:inner class
  - py:list.append
  - py:unpacking
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197896
origin: fuzzer
statements: 2
where: B.note.__closure__[0].cell_contents.structure
eager: list of 1
compiled: list of 0
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
