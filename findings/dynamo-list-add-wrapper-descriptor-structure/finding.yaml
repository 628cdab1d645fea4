format: 2
title: '[dynamo] `list.__add__(a, b)` returns `NotImplemented`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - __add_
  - add
  - aten:add
  - py:list
  - py:list.__add__
  - py:type wrapper_descriptor
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: list of 0
compiled: NotImplementedType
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
