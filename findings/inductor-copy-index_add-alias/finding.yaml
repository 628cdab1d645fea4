format: 1
title: '[inductor] aliasing changes from ''separate'' to ''same object'' for `copy` and `index_add` with integer tensors and an in-place write'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - copy
  - dtype:integer
  - index_add
  - with:write
  - aten:index_add
  - 'culprit:post_grad_passes: reinplace_inplaceable_ops (alias)'
aliases:
- target: inductor
  symptom: value
  needs:
  - _foreach_add
  - no_grad
  - with:write
  - aten:foreach_add
  - 'culprit:post_grad_passes: reinplace_inplaceable_ops (mutation)'
- target: inductor
  symptom: 'alias: separate becomes same object'
  needs:
  - copy
  - dtype:integer
  - index_put
  - with:write
  - aten:index_put
  - 'culprit:post_grad_passes: reinplace_inplaceable_ops (alias)'
status: open
origin: fuzzer
statements: 2
where: out against inputs[2]
eager: separate
compiled: same object
culprit: 'post_grad_passes: reinplace_inplaceable_ops'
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
