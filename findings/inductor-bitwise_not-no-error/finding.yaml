format: 2
title: '[inductor] `bitwise_not` of a float tensor does not raise'
target: inductor
kind: missing_exception
severity: lost-error
signature:
  target: inductor
  symptom: 'missing_exception: NotImplementedError: "bitwise_not_cpu" not implemented for ''DTYPE'''
  needs:
  - bitwise_not
  - aten:bitwise_not
status: reported
upstream: https://github.com/pytorch/pytorch/pull/186016
origin: fuzzer
where: the call
eager: 'NotImplementedError: "bitwise_not_cpu" not implemented for ''Float'''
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
  NotImplementedError: "bitwise_not_cpu" not implemented for 'Float'
