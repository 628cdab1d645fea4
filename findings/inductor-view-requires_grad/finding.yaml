format: 1
title: '[inductor] requires_grad is lost with a view'
target: inductor
kind: requires_grad
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'requires_grad: True becomes False'
  needs:
  - with:view
  - 'culprit:lowerings: slice_1 (requires_grad)'
status: open
origin: fuzzer
statements: 1
where: out[0].requires_grad
eager: 'True'
compiled: 'False'
culprit: 'lowerings: slice_1'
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
