format: 1
title: '[dynamo] aliasing changes from ''same object'' to ''separate'' for `Module` and `super`'
target: dynamo
kind: alias
severity: graph-or-alias
signature:
  target: dynamo
  symptom: 'alias: same object becomes separate'
  needs:
  - add
  - aten:add
  - py:Module.__setattr__
  - py:list
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:type Module
aliases:
- target: dynamo
  symptom: structure
  needs:
  - add
  - getitem
  - with:view
  - aten:add
  - py:Module.__setattr__
  - py:list.append
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:tuple.__getitem__
  - py:type Module
status: open
origin: fuzzer
statements: 1
where: out[0] against model.a4[0]
eager: same object
compiled: separate
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
