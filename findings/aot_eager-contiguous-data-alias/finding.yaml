format: 2
title: '[aot_eager] aliasing changes from ''same object'' to ''separate'' for `contiguous` and `data` with an input that is a view'
target: aot_eager
kind: alias
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'alias: same object becomes separate'
  needs:
  - contiguous
  - data
  - input:view
  - with:no-op
status: duplicate
duplicate_of: aot_eager-data-view_as-shape
origin: fuzzer
statements: 1
where: out against inputs[0]
eager: same object
compiled: separate
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'raises: AssertionError'
  aot_eager_decomp_partition, dynamic: 'raises: AssertionError'
  inductor: 'raises: AssertionError'
  inductor, dynamic: 'raises: AssertionError'
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
