format: 1
title: '[aot_eager] aliasing changes from ''same object'' to ''separate'' for `getitem`'
target: aot_eager
kind: alias
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'alias: same object becomes separate'
  needs:
  - getitem
  - with:no-op
  - with:view
status: duplicate
duplicate_of: aot_eager-broadcast_tensors-alias
origin: fuzzer
statements: 1
where: out[0] against out[1]
eager: same object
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
