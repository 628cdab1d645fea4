format: 2
title: '[dynamo] a descriptor''s `__get__` is skipped when it is read on the class'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - aten:add
  - py:Module.__setattr__
  - py:__get__
  - py:defaults
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:type Module
status: open
origin: fuzzer
statements: 1
where: out[1].structure
eager: None
compiled: 'A '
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
