format: 2
title: '[inductor] with `freezing`, the fusion of a quantized `linear` and `add` overwrites the input that is added'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - add
  - caller:no_grad
  - dequantize_per_channel
  - dequantize_per_tensor
  - dtype:integer
  - linear
  - set:inductor.freezing
  - aten:add
  - aten:dequantize_per_channel
  - aten:dequantize_per_tensor
  - aten:mm
  - 'culprit:rewrite: _register_qlinear_post_op_fusion_pass.qlinear_post_op_fusion (mutation)'
status: open
origin: fuzzer
statements: 2
where: inputs[1]
eager: '[-0.875, 1.125, 0.875, 0.625] from index [0, 0] (9 of 9 differ)'
compiled: '[0.25, 2.84375, 2.59375, -7.109375] from index [0, 0] (9 of 9 differ)'
evidence: 'Distance from float64: eager 0, target 7.73.'
culprit: 'rewrite: _register_qlinear_post_op_fusion_pass.qlinear_post_op_fusion'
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
  2.16.0: fixed
