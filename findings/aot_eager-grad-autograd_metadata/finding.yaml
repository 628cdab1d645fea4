format: 1
title: '[aot_eager] different is_leaf for `grad`'
target: aot_eager
kind: autograd_metadata
severity: metadata
signature:
  target: aot_eager
  symptom: autograd_metadata
  needs:
  - grad
status: duplicate
duplicate_of: aot_eager-grad-requires_grad
origin: fuzzer
statements: 1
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
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
