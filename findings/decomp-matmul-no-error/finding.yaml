format: 2
title: '[aot_eager_decomp_partition] `mm` of float32 and float16 is promoted instead of raising when the result is 1x1'
target: aot_eager_decomp_partition
kind: missing_exception
severity: lost-error
signature:
  target: aot_eager_decomp_partition
  symptom: 'missing_exception: RuntimeError: expected m1 and m2 to have the same dtype, but got: DTYPE != DTYPE'
  needs:
  - dtype:half
  - matmul
  - aten:mm
status: reported
upstream: https://github.com/pytorch/pytorch/pull/173459
origin: fuzzer
where: the call
eager: 'RuntimeError: expected m1 and m2 to have the same dtype, but got: float != c10::Half'
compiled: no error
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
log: |-
  Traceback (innermost frames):
  RuntimeError: expected m1 and m2 to have the same dtype, but got: float != c10::Half
