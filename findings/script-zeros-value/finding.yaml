format: 2
title: '[script] a tensor from `zeros` is folded into a constant, so a write to it shows in the next call'
target: script
kind: value
severity: wrong-result
signature:
  target: script
  symptom: value
  needs:
  - with:loop
  - with:write
  - zeros
  - aten:zeros
aliases:
- target: script
  symptom: 'alias: an output of the last call is returned again'
  needs:
  - zeros
  - aten:zeros
status: reported
upstream: https://github.com/pytorch/pytorch/issues/75794
origin: fuzzer
statements: 4
where: out (round 2)
eager: '[1, 1]'
compiled: '[2, 2]'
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
