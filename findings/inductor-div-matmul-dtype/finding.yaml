format: 2
title: '[inductor] wrong dtype for `div`, `matmul`, `permute` and `softmax` with half tensors'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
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
  - 'culprit:rewrite: _sfdp_pattern_7 (dtype)'
status: duplicate
duplicate_of: inductor-div-matmul-value
note: Serialized attention patterns were not traced again for the match, so their constants, here a dtype, matched anything.
origin: fuzzer
statements: 4
where: out
eager: torch.bfloat16
compiled: torch.float32
culprit: 'rewrite: _sfdp_pattern_7'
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
