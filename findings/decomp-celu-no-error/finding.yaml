format: 2
title: '[aot_eager_decomp_partition] `celu` with `alpha=0` does not raise'
target: aot_eager_decomp_partition
kind: missing_exception
severity: lost-error
signature:
  target: aot_eager_decomp_partition
  symptom: 'missing_exception: RuntimeError: ZeroDivisionError: alpha cannot be N for CELU'
  needs:
  - celu
  - aten:celu
status: reported
upstream: https://github.com/pytorch/pytorch/issues/183762
origin: fuzzer
where: the call
eager: 'RuntimeError: ZeroDivisionError: alpha cannot be 0 for CELU'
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
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
  RuntimeError: ZeroDivisionError: alpha cannot be 0 for CELU
