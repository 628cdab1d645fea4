format: 1
title: '[aot_eager] aliasing changes from ''shares memory'' to ''separate'' with a non-leaf input, a multi-output view and an in-place write'
target: aot_eager
kind: alias
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'alias: shares memory becomes separate'
  needs:
  - input:computed
  - with:several-views
  - with:write
aliases:
- target: aot_eager
  symptom: 'exception: RuntimeError: Output NODE is a view and its base or another view of its base has been modified inplace. This view is the output of a f'
  needs:
  - input:computed
  - with:several-views
  - with:write
status: open
origin: fuzzer
statements: 2
where: out against inputs[0]
eager: shares memory
compiled: separate
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
