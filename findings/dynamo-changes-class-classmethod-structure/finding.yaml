format: 2
title: '[dynamo] overriding an inherited classmethod on the subclass goes unnoticed'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - make
  - aten:add
  - py:caller changes class
  - py:caller changes method
  - py:classmethod
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: class A
compiled: class B
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
