format: 1
title: '[aot_eager] different is_leaf for `no_grad`'
target: aot_eager
kind: autograd_metadata
severity: metadata
signature:
  target: aot_eager
  symptom: autograd_metadata
  needs:
  - no_grad
  - with:view
status: duplicate
duplicate_of: aot_eager-no_grad-grad
origin: fuzzer
statements: 2
where: out.is_leaf
eager: 'True'
compiled: 'False'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
