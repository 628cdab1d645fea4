format: 2
title: '[aot_eager] aliasing changes from ''separate'' to ''same object'' for `frexp`'
target: aot_eager
kind: alias
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'alias: separate becomes same object'
  needs:
  - frexp
  - aten:frexp
  - culprit:common subexpressions (merged outputs)
status: reported
upstream: https://github.com/pytorch/pytorch/issues/88813
origin: fuzzer
statements: 3
where: out[0] against out[2]
eager: separate
compiled: same object
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
