format: 1
title: '[inductor] wrong shape for `any`'
target: inductor
kind: shape
severity: wrong-result
signature:
  target: inductor
  symptom: shape
  needs:
  - any
  - aten:any
  - 'culprit:lowerings: any_1 (shape)'
aliases:
- target: inductor
  symptom: shape
  needs:
  - all
  - aten:all
  - 'culprit:lowerings: any_1 (shape)'
status: open
origin: fuzzer
where: out
eager: (2,)
compiled: ()
culprit: 'lowerings: any_1'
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
