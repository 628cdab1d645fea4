format: 2
title: '[inductor] `relu` makes two outputs share memory, given `batch_aten_relu` set'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - relu
  - set:inductor.post_grad_fusion_options
  - set:inductor.post_grad_fusion_options.batch_aten_relu
  - aten:relu
status: duplicate
duplicate_of: inductor-linear-alias
origin: fuzzer
where: out[0] against out[1]
eager: separate
compiled: shares memory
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
