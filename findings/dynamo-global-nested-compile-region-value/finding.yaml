format: 2
title: '[dynamo] a `nested_compile_region` is reused after a global that it reads has changed'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - mul
  - aten:add
  - py:global
  - py:nested_compile_region
  - py:torch.nested_compile_region
status: reported
upstream: https://github.com/pytorch/pytorch/issues/191821
origin: fuzzer
statements: 4
where: out (round 2)
eager: '[1.25, 1.25]'
compiled: '[2.5, 2.5]'
evidence: 'Distance from float64: eager 0, target 1.25.'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
