format: 2
title: '[inductor] `div` with `matmul`, `permute` and `softmax` gives a wrong gradient, given half tensors'
target: inductor
kind: grad
severity: wrong-result
signature:
  target: inductor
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
status: open
origin: fuzzer
statements: 4
where: inputs[0].grad (round 2)
eager: '[0.001821518, 0.001822472] from index [0, 0, 1, 0] (2 of 16 differ)'
compiled: '[-0.001362801, -0.00181675] from index [0, 0, 1, 0] (2 of 16 differ)'
evidence: 'Distance from float64: eager 5.34e-06, target 0.00363. Finite differences give 0.00181714 at [0, 0, 1, 0]: the target is wrong.'
culprit: 'rewrite: _sfdp_pattern_8'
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
  2.16.0: reproduces
