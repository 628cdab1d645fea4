format: 2
title: '[trace] the result of `logspace` is folded into a constant, so the caller''s write shows in the next call'
target: trace
kind: value
severity: wrong-result
signature:
  target: trace
  symptom: value
  needs:
  - caller:write
  - logspace
  - aten:logspace
aliases:
- target: trace
  symptom: 'alias: an output of the last call is returned again'
  needs:
  - logspace
  - aten:logspace
status: duplicate
duplicate_of: script-zeros-value
note: Constant propagation folds a factory call into one tensor that every call shares.
origin: fuzzer
where: out (round 2)
eager: '[1.1, 11]'
compiled: '[2.1, 12]'
evidence: 'Distance from float64: eager 2.38e-08, target 1.'
ladder:
  trace: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
