format: 2
title: '[inductor] wrong shape for `matmul`, `permute` and `softmax`'
target: inductor
kind: shape
severity: wrong-result
signature:
  target: inductor
  symptom: shape
  needs:
  - matmul
  - permute
  - softmax
  - with:view
  - aten:bmm
  - aten:softmax
  - 'culprit:rewrite: _sfdp_pattern_23 (shape)'
status: duplicate
duplicate_of: inductor-div-matmul-value
origin: fuzzer
statements: 3
where: out
eager: (2, 2, 2, 2)
compiled: (1, 2, 2, 2)
culprit: 'rewrite: _sfdp_pattern_23'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
