format: 2
title: '[trace] with the fuser on, `frac` of a negative number is off by one'
target: trace
kind: value
severity: wrong-result
signature:
  target: trace
  symptom: value
  needs:
  - frac
  - set:jit.fuse
  - aten:frac
status: reported
upstream: https://github.com/pytorch/pytorch/issues/86597
origin: fuzzer
where: out (round 2)
eager: '[0.25, 0.75]'
compiled: '[1.25, 1.75]'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  trace: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
