format: 2
title: '[export] a change to a list or dict among the arguments is silently lost'
target: export
kind: mutation
severity: wrong-result
signature:
  target: export
  symptom: a change to a list or dict among the arguments is lost
  needs:
  - with:view
status: reported
upstream: https://github.com/pytorch/pytorch/issues/147213
origin: fuzzer
statements: 1
where: inputs[0]['x']
eager: '[2, 3, 4]'
compiled: '[2.5, -1, 1.5]'
evidence: 'Distance from float64: eager 0, target 4.'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
