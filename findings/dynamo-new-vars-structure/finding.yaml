format: 1
title: '[dynamo] wrong result (dict of [] instead of dict of [''a'']) for `__new__`, `vars` and `dict`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - vars
  - aten:add
  - py:*args
  - py:__new__
  - py:object.__setattr__
  - py:type dict
  - py:vars
aliases:
- target: dynamo
  symptom: structure
  needs:
  - __new_
  - add
  - vars
  - aten:add
  - py:__new__
  - py:object.__setattr__
  - py:super
  - py:super.__new__
  - py:type dict
  - py:vars
- target: dynamo
  symptom: structure
  needs:
  - __new_
  - add
  - vars
  - aten:add
  - py:__new__
  - py:object
  - py:object.__new__
  - py:object.__setattr__
  - py:type dict
  - py:vars
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: dict of ['a']
compiled: dict of []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
