format: 1
title: '[inductor] wrong dtype for `any` with integer tensors'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - any
  - dtype:integer
  - aten:any
  - 'culprit:lowerings: any_1 (dtype)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198081
origin: fuzzer
where: out
eager: torch.uint8
compiled: torch.bool
culprit: 'lowerings: any_1'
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
  2.16.0: reproduces
