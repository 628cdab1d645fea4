format: 1
title: '[inductor] wrong result for `quantize_per_tensor` with integer tensors'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - dtype:integer
  - quantize_per_tensor
  - aten:quantize_per_tensor
status: open
origin: fuzzer
statements: 1
where: out
eager: '[9, 7] from index [1, 3] (2 of 21 differ)'
compiled: '[10, 8] from index [1, 3] (2 of 21 differ)'
evidence: The program has no float64 form.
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
