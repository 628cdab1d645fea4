format: 2
title: '[aoti] a write to a 0-d buffer is lost between calls'
target: aoti
kind: value
severity: wrong-result
signature:
  target: aoti
  symptom: value
  needs:
  - with:write
status: open
origin: fuzzer
statements: 2
where: out (round 2)
eager: '2.25'
compiled: '1.25'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  export: agrees
  export, dynamic: agrees
  inductor: agrees
  inductor, dynamic: agrees
  aoti: differs
  aoti, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
