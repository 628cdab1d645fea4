format: 2
title: '[inductor] `add` of bool tensors with `alpha=2` writes int64 values past the end of its bool output'
target: inductor
kind: crash
severity: crash
signature:
  target: inductor
  symptom: 'crash: SIGABRT'
  needs:
  - add
  - dtype:bool
  - aten:add
status: open
origin: fuzzer
where: the call
eager: finished
compiled: died of SIGABRT
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: not run
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: flaky
log: 'SIGABRT (innermost frame first):'
