format: 2
title: '[dynamo] aliasing changes from ''shares memory'' to ''separate'' for `max`'
target: dynamo
kind: alias
severity: graph-or-alias
signature:
  target: dynamo
  symptom: 'alias: shares memory becomes separate'
  needs:
  - add
  - getitem
  - max
  - with:view
  - aten:add
  - aten:gt
  - aten:local_scalar_dense
  - py:max
status: duplicate
duplicate_of: dynamo-min-structure
origin: fuzzer
statements: 1
where: out against inputs[0]
eager: shares memory
compiled: separate
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
