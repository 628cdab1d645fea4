format: 1
title: '[aot_eager] aliasing changes from ''shares memory'' to ''same object'' for `set` with an in-place write'
target: aot_eager
kind: alias
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'alias: shares memory becomes same object'
  needs:
  - set
  - with:write
  - aten:set
status: open
origin: fuzzer
statements: 2
where: out against inputs[1]
eager: shares memory
compiled: same object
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
