format: 2
title: '[aot_eager_decomp_partition] `softmax` of an integer tensor does not raise'
target: aot_eager_decomp_partition
kind: missing_exception
severity: lost-error
signature:
  target: aot_eager_decomp_partition
  symptom: 'missing_exception: NotImplementedError: "softmax_kernel_impl" not implemented for ''DTYPE'''
  needs:
  - dtype:integer
  - softmax
  - aten:softmax
aliases:
- target: aot_eager_decomp_partition
  symptom: 'missing_exception: NotImplementedError: "softmax_lastdim_kernel_impl" not implemented for ''DTYPE'''
  needs:
  - dtype:integer
  - softmax
  - aten:softmax
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198155
origin: fuzzer
where: the call
eager: 'NotImplementedError: "softmax_kernel_impl" not implemented for ''Long'''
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
  NotImplementedError: "softmax_kernel_impl" not implemented for 'Long'
