format: 1
title: '[inductor] wrong shape for `mm` and `reshape` with `no_grad` around the call, `inductor.enable_linear_binary_folding` set and `inductor.freezing` set'
target: inductor
kind: shape
severity: wrong-result
signature:
  target: inductor
  symptom: shape
  needs:
  - caller:no_grad
  - mm
  - reshape
  - set:inductor.enable_linear_binary_folding
  - set:inductor.freezing
  - with:view
  - aten:mm
  - 'culprit:rewrite: binary_folding_init.folded_op (shape)'
status: open
origin: fuzzer
where: out
eager: (4, 2)
compiled: (4, 1)
culprit: 'rewrite: binary_folding_init.folded_op'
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
  2.13.0: reproduces
  2.16.0: reproduces
