format: 2
title: '[inductor] `layer_norm` makes two outputs share memory, given `batch_layernorm` set'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - layer_norm
  - set:inductor.pre_grad_fusion_options
  - set:inductor.pre_grad_fusion_options.batch_layernorm
  - aten:native_layer_norm
status: duplicate
duplicate_of: inductor-linear-alias
origin: fuzzer
statements: 2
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
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
