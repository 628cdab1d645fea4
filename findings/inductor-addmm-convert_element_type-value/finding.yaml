format: 2
title: '[inductor] wrong result for `addmm`, `convert_element_type` and `permute` with `no_grad` around the call, half tensors and `inductor.freezing` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - addmm
  - caller:no_grad
  - convert_element_type
  - dtype:half
  - permute
  - set:inductor.freezing
  - with:view
  - aten:addmm
  - aten:convert_element_type
  - 'culprit:rewrite: _register_linear_dynamic_fp16_weight_prepack_pass.linear_dynamic_fp16_weight_prepack (value)'
status: duplicate
duplicate_of: inductor-matmul-value
note: The pattern matcher ignored keyword arguments that a pattern does not declare, such as `alpha` and `beta`.
origin: fuzzer
statements: 2
where: out
eager: '[[-1.375, -3.25], [4.5625, 0.8125], [4.3125, -0.1875], [4.0625, -1.1875]]'
compiled: '[[-2.125, -3], [3.8125, 1.0625], [3.5625, 0.0625], [3.3125, -0.9375]]'
evidence: 'Distance from float64: eager 0, target 0.75.'
culprit: 'rewrite: _register_linear_dynamic_fp16_weight_prepack_pass.linear_dynamic_fp16_weight_prepack'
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
