format: 2
title: '[script] the gradient of a complex `sin` lacks the conjugate, from the second call on'
target: script
kind: grad
severity: wrong-result
signature:
  target: script
  symptom: grad
  needs:
  - dtype:complex
status: reported
upstream: https://github.com/pytorch/pytorch/issues/140101
origin: fuzzer
where: inputs[0].grad (round 2)
eager: '[0.3900156+0.743116j, -2.352904+1.495067j]'
compiled: '[0.8285022-0.1338571j, -0.2156889-2.779363j]'
evidence: 'Distance from float64: eager 2.05e-07, target 4.78.'
ladder:
  script: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
