format: 2
title: '[inductor] `argmax` of a bool tensor does not raise'
target: inductor
kind: missing_exception
severity: lost-error
signature:
  target: inductor
  symptom: 'missing_exception: NotImplementedError: argmax[..]: does not support DTYPE input'
  needs:
  - argmax
  - dtype:bool
  - aten:argmax
status: reported
upstream: https://github.com/pytorch/pytorch/issues/185481
origin: fuzzer
where: the call
eager: 'NotImplementedError: argmax(): does not support bool input'
compiled: no error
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
log: |-
  Traceback (innermost frames):
  NotImplementedError: argmax(): does not support bool input
