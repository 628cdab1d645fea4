format: 1
title: '[trace] wrong result for `eye` with a write by the caller'
target: trace
kind: value
severity: wrong-result
signature:
  target: trace
  symptom: value
  needs:
  - caller:write
  - eye
  - aten:eye
aliases:
- target: trace
  symptom: 'alias: an output of the last call is returned again'
  needs:
  - eye
  - aten:eye
- target: script
  symptom: 'alias: an output of the last call is returned again'
  needs:
  - linspace
  - aten:linspace
- target: trace
  symptom: 'alias: an output of the last call is returned again'
  needs:
  - hann_window
  - aten:hann_window
- target: script
  symptom: value
  needs:
  - with:loop
  - with:write
  - zeros
  - aten:zeros
- target: script
  symptom: value
  needs:
  - caller:write
  - zeros
  - aten:zeros
- target: trace
  symptom: 'alias: an output of the last call is returned again'
  needs:
  - blackman_window
  - aten:blackman_window
status: duplicate
duplicate_of: script-zeros-value
origin: fuzzer
where: out (round 2)
eager: '[2, 1, 1, 1] from index [0, 0] (9 of 9 differ)'
compiled: '[3, 2, 2, 2] from index [0, 0] (9 of 9 differ)'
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
