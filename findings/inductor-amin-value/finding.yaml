format: 2
title: '[inductor] `amin` of 16 or more positive uint8 values returns 0'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - amin
  - dtype:integer
  - aten:amin
  - 'culprit:lowerings: amin (value)'
aliases:
- target: inductor
  symptom: value
  needs:
  - aminmax
  - dtype:integer
  - aten:aminmax
  - 'culprit:lowerings: amin (value)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/191499
origin: fuzzer
where: out
eager: '1'
compiled: '0'
evidence: 'Distance from float64: eager 0, target 1.'
culprit: 'lowerings: amin'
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
  2.16.0: reproduces
