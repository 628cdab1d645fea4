format: 2
title: '[script] a write through the result of `atleast_1d` is removed as dead code'
target: script
kind: value
severity: wrong-result
signature:
  target: script
  symptom: value
  needs:
  - atleast_1d
  - with:write
status: open
origin: fuzzer
statements: 1
where: out
eager: '[2, 3]'
compiled: '[1, 2]'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  script: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
