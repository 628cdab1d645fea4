format: 2
title: '[inductor] an integer tensor to a negative integer power does not raise'
target: inductor
kind: missing_exception
severity: lost-error
signature:
  target: inductor
  symptom: 'missing_exception: RuntimeError: Integers to negative integer powers are not allowed.'
  needs:
  - dtype:integer
  - pow
  - aten:pow
status: open
origin: fuzzer
where: the call
eager: 'RuntimeError: Integers to negative integer powers are not allowed.'
compiled: no error
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
  RuntimeError: Integers to negative integer powers are not allowed.
