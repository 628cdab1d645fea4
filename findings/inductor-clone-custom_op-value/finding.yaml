format: 2
title: '[inductor] a `clone` passed to a custom operator that mutates the original is removed'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - clone
  - custom_op
  - aten:shift_into
  - 'culprit:rewrite: decompose_auto_functionalized._ (value)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198031
origin: fuzzer
statements: 1
where: out
eager: '[4, 5]'
compiled: '[6, 6]'
evidence: 'Distance from float64: eager 0, target 2.'
culprit: 'rewrite: decompose_auto_functionalized._'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
