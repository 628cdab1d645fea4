format: 1
title: '[aot_eager] wrong gradient with a non-leaf input, an input that is a view, a view and an in-place write'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - input:computed
  - input:view
  - with:view
  - with:write
status: duplicate
duplicate_of: aot_eager-view-write-autograd_metadata
origin: fuzzer
statements: 2
where: out[0]
eager: None
compiled: '[1, 1]'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
