format: 2
title: '[inductor] with `freezing`, the fusion of a quantized `conv2d` and `add` drops the cast to bfloat16'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - add
  - caller:no_grad
  - conv2d
  - dequantize_per_channel
  - dequantize_per_tensor
  - dtype:half
  - dtype:integer
  - set:inductor.freezing
  - to
  - with:no-op
  - aten:add
  - aten:convolution
  - aten:dequantize_per_channel
  - aten:dequantize_per_tensor
  - 'culprit:rewrite: _register_quantized_conv_binary_lowering.qconv_binary (dtype)'
status: open
origin: fuzzer
statements: 6
where: out
eager: torch.bfloat16
compiled: torch.float32
culprit: 'rewrite: _register_quantized_conv_binary_lowering.qconv_binary'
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
