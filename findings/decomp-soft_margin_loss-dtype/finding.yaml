format: 1
title: '[aot_eager_decomp_partition] wrong dtype for `soft_margin_loss` with half tensors'
target: aot_eager_decomp_partition
kind: dtype
severity: wrong-result
signature:
  target: aot_eager_decomp_partition
  symptom: dtype
  needs:
  - dtype:half
  - soft_margin_loss
  - aten:soft_margin_loss
status: open
origin: fuzzer
where: out
eager: torch.float16
compiled: torch.float32
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
