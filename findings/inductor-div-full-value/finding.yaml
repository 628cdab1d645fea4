format: 2
title: '[inductor] wrong result for `div`, `full`, `matmul` and `permute` with bool tensors'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - add
  - div
  - dtype:bool
  - full
  - matmul
  - permute
  - softmax
  - where
  - with:view
  - aten:add
  - aten:bmm
  - aten:div
  - aten:full
  - aten:softmax
  - aten:where
  - 'culprit:rewrite: _sfdp_pattern_19 (value)'
status: duplicate
duplicate_of: inductor-div-matmul-value
origin: fuzzer
statements: 2
where: out
eager: '[1.00814, 2.00814] from index [0, 0, 0, 0] (2 of 16 differ)'
compiled: '[1, 2] from index [0, 0, 0, 0] (2 of 16 differ)'
evidence: 'Distance from float64: eager 5.71e-08, target 0.00814.'
culprit: 'rewrite: _sfdp_pattern_19'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
