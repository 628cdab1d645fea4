format: 2
title: '[inductor] wrong result for `conv2d`, `dequantize_per_channel`, `dequantize_per_tensor` and `div` with `no_grad` around the call, integer tensors and `inductor.freezing` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - add
  - caller:no_grad
  - conv2d
  - dequantize_per_channel
  - dequantize_per_tensor
  - div
  - dtype:integer
  - exp
  - neg
  - set:inductor.freezing
  - aten:add
  - aten:convolution
  - aten:dequantize_per_channel
  - aten:dequantize_per_tensor
  - aten:div
  - aten:exp
  - aten:neg
  - 'culprit:rewrite: _register_qconv_post_op_fusion_pass.qconv (value)'
status: duplicate
duplicate_of: inductor-matmul-value
note: The pattern matcher ignored keyword arguments that a pattern does not declare, such as `alpha` and `beta`.
origin: fuzzer
statements: 4
where: out
eager: '[0.3033531, -0.1336885, 0.1268869, -0.229189] from index [0, 0, 0, 0] (43 of 54 differ)'
compiled: '[0.509384, -0.1846532, 0.2011285, -0.2664047] from index [0, 0, 0, 0] (43 of 54 differ)'
evidence: 'Distance from float64: eager 0, target 7.91.'
culprit: 'rewrite: _register_qconv_post_op_fusion_pass.qconv'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
