format: 2
title: '[aot_eager] an empty input that is returned comes back as another tensor when two other inputs alias and one is mutated'
target: aot_eager
kind: alias
severity: graph-or-alias
signature:
  target: aot_eager
  symptom: 'alias: same object becomes separate'
  needs:
  - input:aliased
  - input:view
  - with:write
status: reported
upstream: https://github.com/pytorch/pytorch/pull/187111
origin: fuzzer
statements: 2
where: out against inputs[2]
eager: same object
compiled: separate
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
  2.16.0: fixed
