format: 2
title: '[dynamo] a change to an existing `autocast` object goes unnoticed, so the result has a stale dtype'
target: dynamo
kind: dtype
severity: wrong-result
signature:
  target: dynamo
  symptom: dtype
  needs:
  - autocast
  - caller:sets-attribute
  - matmul
  - aten:dot
aliases:
- target: dynamo
  symptom: dtype
  needs:
  - autocast
  - caller:calls-again
  - caller:sets-attribute
  - matmul
  - aten:dot
- target: dynamo
  symptom: dtype
  needs:
  - autocast
  - caller:sets-attribute
  - dtype:half
  - matmul
  - aten:dot
status: reported
upstream: https://github.com/pytorch/pytorch/pull/194754
origin: fuzzer
statements: 2
where: out (round 2)
eager: torch.float32
compiled: torch.bfloat16
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: differs
  aot_eager, dynamic: differs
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
  2.16.0: fixed
