format: 2
title: '[inductor] aliasing changes from ''separate'' to ''shares memory'' for `dequantize_per_tensor`, `quantize_per_tensor` and `reshape` with integer tensors'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: separate becomes shares memory'
  needs:
  - dequantize_per_tensor
  - dtype:integer
  - quantize_per_tensor
  - reshape
  - with:view
  - aten:dequantize_per_tensor
  - aten:quantize_per_tensor
  - 'culprit:rewrite: _register_quantized_reshape_lowering.qreshape (alias)'
status: open
origin: fuzzer
statements: 3
where: out against inputs[0]
eager: separate
compiled: shares memory
culprit: 'rewrite: _register_quantized_reshape_lowering.qreshape'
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
