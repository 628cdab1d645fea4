format: 1
title: '[script] the previous call''s output is reused for `ones`'
target: script
kind: alias
severity: graph-or-alias
signature:
  target: script
  symptom: 'alias: an output of the last call is returned again'
  needs:
  - ones
  - aten:ones
aliases:
- target: script
  symptom: 'alias: an output of the last call is returned again'
  needs:
  - full
  - aten:full
status: duplicate
duplicate_of: script-zeros-value
origin: fuzzer
where: out against earlier (round 2)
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
