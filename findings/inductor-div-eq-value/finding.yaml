format: 2
title: '[inductor] attention fusion turns `masked_fill(mask == 0, ...)` into `mask == 1`, which hides keys with any other mask value'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - div
  - eq
  - expand_as
  - full
  - masked_fill
  - matmul
  - permute
  - softmax
  - transpose
  - view
  - with:view
  - aten:bmm
  - aten:div
  - aten:eq
  - aten:full
  - aten:masked_fill
  - aten:softmax
  - 'culprit:rewrite: _sfdp_pattern_20 (value)'
distinct:
- target: inductor
  symptom: grad
  needs:
  - div
  - dtype:half
  - matmul
  - permute
  - softmax
  - to
  - transpose
  - with:no-op
  - with:view
  - aten:bmm
  - aten:div
  - aten:softmax
  - 'culprit:rewrite: _sfdp_pattern_8 (grad)'
- target: inductor
  symptom: value
  needs:
  - matmul
  - mul
  - softmax
  - transpose
  - with:view
  - aten:bmm
  - aten:mul
  - aten:softmax
  - 'culprit:rewrite: _sfdp_pattern_2 (value)'
status: open
origin: fuzzer
statements: 7
where: out
eager: '[5, 6, 5, 6] from index [0, 0, 0, 0] (16 of 16 differ)'
compiled: '[1, 2, 1, 2] from index [0, 0, 0, 0] (16 of 16 differ)'
evidence: 'Distance from float64: eager 6.09e-08, target 16.'
culprit: 'rewrite: _sfdp_pattern_20'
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
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
