format: 2
title: '[export] the decomposition of `_scaled_dot_product_flash_attention_for_cpu` returns the attention weights in place of the logsumexp'
target: export
kind: shape
severity: wrong-result
signature:
  target: export
  symptom: shape
  needs:
  - _scaled_dot_product_flash_attention_for_cpu
  - set:export.decompose
  - aten:scaled_dot_product_flash_attention_for_cpu
status: open
origin: fuzzer
statements: 1
where: out[1]
eager: (4, 4, 3)
compiled: (4, 4, 3, 6)
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
