format: 2
title: '[inductor] wrong result for `batch_norm` and `conv2d` with `inductor.efficient_conv_bn_eval_fx_passes` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - batch_norm
  - conv2d
  - set:inductor.efficient_conv_bn_eval_fx_passes
  - aten:convolution
  - aten:native_batch_norm
  - 'culprit:rewrite: efficient_conv_bn_eval_graph_transform_inlined (value)'
status: duplicate
duplicate_of: inductor-batch_norm-conv2d-shape
origin: fuzzer
statements: 1
where: out
eager: '[[[[203.999]], [[347.8957]]], [[[491.9975]], [[913.5797]]]]'
compiled: '[[[[202.999]], [[346.4814]]], [[[490.9975]], [[912.1654]]]]'
evidence: 'Distance from float64: eager 2.65e-05, target 1.41.'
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
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
