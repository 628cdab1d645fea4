format: 2
title: '[trace] two equal `pad` calls are merged, so their returned results are one tensor'
target: trace
kind: alias
severity: graph-or-alias
signature:
  target: trace
  symptom: 'alias: separate becomes same object'
  needs:
  - pad
  - aten:constant_pad_nd
  - culprit:common subexpressions (merged outputs)
status: open
origin: fuzzer
statements: 2
where: out[1] against out[2]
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
