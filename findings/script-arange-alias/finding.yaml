format: 2
title: '[script] `arange` makes two outputs one object instead of separate copies, given a second call'
target: script
kind: alias
severity: graph-or-alias
signature:
  target: script
  symptom: 'alias: separate becomes same object'
  needs:
  - arange
  - caller:calls-again
  - aten:arange
status: duplicate
duplicate_of: script-zeros-value
origin: fuzzer
where: out[0] against out[1]
eager: separate
compiled: same object
ladder:
  script: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
