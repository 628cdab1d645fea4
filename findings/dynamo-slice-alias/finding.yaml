format: 1
title: '[dynamo] aliasing changes from ''same object'' to ''separate'' for `slice`'
target: dynamo
kind: alias
severity: graph-or-alias
signature:
  target: dynamo
  symptom: 'alias: same object becomes separate'
  needs:
  - add
  - slice
  - aten:add
  - py:slice
status: open
origin: fuzzer
statements: 1
where: out.__reduce_ex__(4)[1][1] against a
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
