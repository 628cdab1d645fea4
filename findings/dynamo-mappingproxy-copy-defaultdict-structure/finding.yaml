format: 1
title: '[dynamo] wrong result (dict of [] instead of defaultdict of []) for `mappingproxy.copy` and `defaultdict`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - MappingProxyType
  - add
  - copy
  - defaultdict
  - aten:add
  - py:collections.defaultdict
  - py:mappingproxy.copy
  - py:type defaultdict
  - py:type mappingproxy
  - py:types.MappingProxyType
status: open
origin: fuzzer
statements: 1
where: out.structure
eager: defaultdict of []
compiled: dict of []
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: fixed
