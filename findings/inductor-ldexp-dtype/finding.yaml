format: 1
title: '[inductor] wrong dtype for `ldexp` with half tensors'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - dtype:half
  - ldexp
  - aten:ldexp
  - 'culprit:lowerings: ldexp (dtype)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197091
origin: fuzzer
where: out
eager: torch.float32
compiled: torch.float16
culprit: 'lowerings: ldexp'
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
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
