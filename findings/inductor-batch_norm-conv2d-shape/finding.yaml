format: 1
title: '[inductor] wrong shape for `batch_norm` and `conv2d` with `inductor.efficient_conv_bn_eval_fx_passes` set'
target: inductor
kind: shape
severity: wrong-result
signature:
  target: inductor
  symptom: shape
  needs:
  - batch_norm
  - conv2d
  - set:inductor.efficient_conv_bn_eval_fx_passes
  - aten:convolution
  - aten:native_batch_norm
  - 'culprit:rewrite: efficient_conv_bn_eval_graph_transform_inlined (shape)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/196165
origin: fuzzer
statements: 1
where: out
eager: (2, 2, 1, 3)
compiled: (2, 2, 1, 1)
culprit: 'rewrite: efficient_conv_bn_eval_graph_transform_inlined'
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
