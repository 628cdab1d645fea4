format: 2
title: '[inductor] wrong result for `addmm` with `decompose_mm_pass` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - addmm
  - set:inductor.post_grad_fusion_options
  - set:inductor.post_grad_fusion_options.decompose_mm_pass
  - aten:addmm
  - 'culprit:rewrite: decompose_addmm (value)'
status: duplicate
duplicate_of: inductor-matmul-value
upstream: https://github.com/pytorch/pytorch/issues/196577
note: The pattern matcher ignored keyword arguments that a pattern does not declare, such as `alpha` and `beta`.
origin: fuzzer
where: out
eager: '[2995, 2758, 2553, 2380] from index [0, 0] (17 of 17 differ)'
compiled: '[1498, 1380, 1278, 1192] from index [0, 0] (17 of 17 differ)'
evidence: 'Distance from float64: eager 0, target 1.5e+03.'
culprit: 'rewrite: decompose_addmm'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
