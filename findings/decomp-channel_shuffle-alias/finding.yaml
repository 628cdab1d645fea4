format: 2
title: '[aot_eager_decomp_partition] aliasing changes from ''separate'' to ''shares memory'' for `channel_shuffle`'
target: aot_eager_decomp_partition
kind: alias
severity: graph-or-alias
signature:
  target: aot_eager_decomp_partition
  symptom: 'alias: separate becomes shares memory'
  needs:
  - channel_shuffle
  - aten:channel_shuffle
status: open
origin: fuzzer
where: out against inputs[0]
eager: separate
compiled: shares memory
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: 'differs otherwise: alias'
  inductor, dynamic: 'differs otherwise: alias'
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
