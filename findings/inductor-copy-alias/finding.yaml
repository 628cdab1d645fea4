format: 2
title: '[inductor] `remove_noop_ops` removes two returned copies of one tensor, so they become the same tensor'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - copy
  - with:write
aliases:
- target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - with:loop
  - with:write
  - zeros_like
  - aten:zeros_like
status: open
origin: fuzzer
statements: 4
where: out[0] against out[1]
eager: separate
compiled: same object
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
