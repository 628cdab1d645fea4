format: 1
title: '[inductor] wrong dtype for `addcmul` with integer tensors and an in-place write'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - addcmul
  - dtype:integer
  - with:write
  - aten:addcmul
  - 'culprit:lowerings: fma (dtype)'
status: open
origin: fuzzer
statements: 2
where: out
eager: torch.int64
compiled: torch.float32
culprit: 'lowerings: fma'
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
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
