format: 2
title: '[dynamo] `copy()` of a mapping proxy of a defaultdict returns a plain dict'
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
  2.6.0: changed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
