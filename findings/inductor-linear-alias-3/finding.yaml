format: 2
title: '[inductor] aliasing changes from ''separate'' to ''shares memory'' for `linear` with `batch_linear_lhs` set'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - linear
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.batch_linear_lhs
  - aten:mm
status: duplicate
duplicate_of: inductor-linear-alias
origin: fuzzer
statements: 1
where: out[0] against out[1]
eager: separate
compiled: shares memory
culprit: 'pre_grad_passes: group_batch_fusion_passes'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
