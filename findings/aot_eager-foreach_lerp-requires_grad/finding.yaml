format: 2
title: '[aot_eager] requires_grad is lost for `_foreach_lerp` with aliased inputs and an in-place write'
target: aot_eager
kind: requires_grad
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'requires_grad: True becomes False'
  needs:
  - _foreach_lerp
  - input:aliased
  - input:view
  - with:write
  - aten:foreach_lerp
status: open
origin: fuzzer
statements: 1
where: out.requires_grad
eager: 'True'
compiled: 'False'
ladder:
  dynamo: 'raises: RuntimeError'
  dynamo, dynamic: 'raises: RuntimeError'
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
