format: 2
title: '[dynamo] aliasing changes from ''same object'' to ''shares memory'' for `data`'
target: dynamo
kind: alias
severity: graph-or-alias
signature:
  target: dynamo
  symptom: 'alias: same object becomes shares memory'
  needs:
  - data
  - with:no-op
status: open
origin: fuzzer
statements: 1
where: out[0] against out[1]
eager: same object
compiled: shares memory
ladder:
  dynamo: differs
  dynamo, dynamic: differs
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
