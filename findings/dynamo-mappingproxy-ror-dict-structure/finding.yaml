format: 1
title: '[dynamo] wrong result (NotImplementedType instead of dict of []) for `mappingproxy.__ror__`, `dict` and `method-wrapper`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - MappingProxyType
  - __ror_
  - add
  - aten:add
  - py:mappingproxy.__ror__
  - py:type dict
  - py:type mappingproxy
  - py:type method-wrapper
  - py:types.MappingProxyType
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: dict of []
compiled: NotImplementedType
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
