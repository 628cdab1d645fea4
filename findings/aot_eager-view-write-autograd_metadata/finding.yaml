format: 2
title: '[aot_eager] a written view stays a leaf when the caller later makes its base require grad'
target: aot_eager
kind: autograd_metadata
severity: metadata
signature:
  target: aot_eager
  symptom: autograd_metadata
  needs:
  - with:view
  - with:write
status: wontfix
note: 'Eager''s fault: eager gives the view a `grad_fn` only because the earlier write left its version stale; without the write it stays a leaf, as the compiled view does.'
origin: fuzzer
statements: 2
where: out[1].is_leaf
eager: 'False'
compiled: 'True'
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
