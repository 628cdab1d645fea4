format: 2
title: '[trace] `0 + x` is dropped before `type_as`, so the input itself is returned'
target: trace
kind: alias
severity: graph-or-alias
signature:
  target: trace
  symptom: 'alias: separate becomes same object'
  needs:
  - add
  - to
  - with:no-op
  - aten:add
status: open
origin: fuzzer
statements: 1
where: out against inputs[0]
eager: separate
compiled: same object
ladder:
  trace: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
