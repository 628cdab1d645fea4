format: 2
title: '[inductor] wrong result for `_safe_softmax`, `matmul`, `permute` and `transpose` with half tensors'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - _safe_softmax
  - add
  - dtype:half
  - matmul
  - mul
  - permute
  - transpose
  - with:view
  - aten:add
  - aten:bmm
  - aten:mul
  - aten:safe_softmax
  - 'culprit:rewrite: _sfdp_pattern_29 (value)'
status: duplicate
duplicate_of: inductor-matmul-value
origin: fuzzer
statements: 6
where: out
eager: '[0.2050781, 0.2441406, 0.2832031, 0.3222656] from index [0, 0, 0, 0] (192 of 256 differ)'
compiled: '[-0.1914062, -0.1533203, -0.1142578, -0.07519531] from index [0, 0, 0, 0] (192 of 256 differ)'
evidence: 'Distance from float64: eager 0.00358, target 0.399.'
culprit: 'rewrite: _sfdp_pattern_29'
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
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
