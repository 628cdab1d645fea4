format: 1
title: '[dynamo] wrong result (False instead of False) for `list.__contains__` and `method-wrapper`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - __contains_
  - matmul
  - aten:dot
  - aten:eq
  - aten:local_scalar_dense
  - py:list.__contains__
  - py:type method-wrapper
status: open
origin: fuzzer
where: out
eager: 'False'
compiled: 'False'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
