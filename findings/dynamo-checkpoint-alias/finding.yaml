format: 1
title: '[dynamo] aliasing changes from ''shares memory'' to ''same object'' for `checkpoint`'
target: dynamo
kind: alias
severity: graph-or-alias
signature:
  target: dynamo
  symptom: 'alias: shares memory becomes same object'
  needs:
  - checkpoint
status: duplicate
duplicate_of: aot_eager-checkpoint-error
origin: fuzzer
where: out against inputs[0]
eager: shares memory
compiled: same object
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
