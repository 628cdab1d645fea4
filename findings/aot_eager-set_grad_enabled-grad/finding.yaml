format: 1
title: '[aot_eager] wrong gradient for `set_grad_enabled`'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - no_grad
  - with:view
aliases:
- target: aot_eager
  symptom: grad
  needs:
  - no_grad
  - split
  - with:several-views
  - aten:split
- target: aot_eager
  symptom: autograd_metadata
  needs:
  - no_grad
  - split
  - with:several-views
  - aten:split
- target: aot_eager
  symptom: 'missing_exception: RuntimeError: element N of tensors does not require grad and does not have a grad_fn'
  needs:
  - no_grad
  - split
  - with:several-views
  - aten:split
- target: aot_eager
  symptom: autograd_metadata
  needs:
  - no_grad
  - with:view
status: duplicate
duplicate_of: aot_eager-no_grad-grad
origin: fuzzer
statements: 2
where: inputs[0].grad
eager: None
compiled: '[1, 1]'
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
