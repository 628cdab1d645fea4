format: 2
title: '[inductor] `floor_divide` of an infinity returns an infinity instead of NaN'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - floor_divide
  - input:non-finite
  - aten:floor_divide
  - 'culprit:lowerings: div (value)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/188048
origin: fuzzer
where: out
eager: '[nan, 0]'
compiled: '[inf, 0]'
evidence: 'Distance from float64: eager 0, target inf.'
culprit: 'lowerings: div'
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
