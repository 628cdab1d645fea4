format: 2
title: '[script] `x.t().t()` returns `x` itself instead of a view'
target: script
kind: alias
severity: graph-or-alias
signature:
  target: script
  symptom: 'alias: shares memory becomes same object'
  needs:
  - t
  - with:view
aliases:
- target: script
  symptom: autograd_metadata
  needs:
  - t
  - with:view
status: open
origin: fuzzer
where: out against inputs[0]
eager: shares memory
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
