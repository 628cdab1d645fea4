format: 2
title: '[inductor] wrong result for `bmm`, `dequantize_per_channel`, `dequantize_per_tensor` and `expand` with `no_grad` around the call, half tensors, integer tensors and `inductor.freezing` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - add
  - bmm
  - caller:no_grad
  - dequantize_per_channel
  - dequantize_per_tensor
  - dtype:half
  - dtype:integer
  - expand
  - permute
  - set:inductor.freezing
  - to
  - with:no-op
  - with:view
  - aten:add
  - aten:bmm
  - aten:dequantize_per_channel
  - aten:dequantize_per_tensor
  - 'culprit:rewrite: _register_qlinear_weight_prepack_pass.qlinear_weight_prepack (value)'
status: duplicate
duplicate_of: inductor-matmul-value
note: The pattern matcher ignored keyword arguments that a pattern does not declare, such as `alpha` and `beta`.
origin: fuzzer
statements: 5
where: out
eager: '[6.875, -4, 5.375, 0.734375] from index [0, 0, 2] (33 of 64 differ)'
compiled: '[4.125, -5.75, 2.625, 0.484375] from index [0, 0, 2] (33 of 64 differ)'
evidence: 'Distance from float64: eager 0.0156, target 2.75.'
culprit: 'rewrite: _register_qlinear_weight_prepack_pass.qlinear_weight_prepack'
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
