format: 2
title: '[trace] wrong result for `linspace` with a write by the caller'
target: trace
kind: value
severity: wrong-result
signature:
  target: trace
  symptom: value
  needs:
  - caller:write
  - linspace
  - aten:linspace
status: duplicate
duplicate_of: script-zeros-value
origin: fuzzer
where: out (round 2)
eager: '[0, 0.2857143, 0.5714286, 0.8571429, 1.142857, 1.428571, 1.714286, 2]'
compiled: '[1, 1.285714, 1.571429, 1.857143, 2.142857, 2.428571, 2.714286, 3]'
evidence: 'Distance from float64: eager 6.81e-08, target 1.'
ladder:
  trace: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
