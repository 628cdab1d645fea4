format: 2
title: '[trace] a tensor bound of `clamp` gets no gradient, from the second call on'
target: trace
kind: grad
severity: wrong-result
signature:
  target: trace
  symptom: grad
  needs:
  - add
  - clamp
  - aten:add
  - aten:clamp
status: open
origin: fuzzer
where: inputs[1].grad (round 2)
eager: '[1, 2]'
compiled: None
ladder:
  trace: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
