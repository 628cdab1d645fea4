format: 2
title: '[inductor] eager''s RuntimeError "argmax(): does not support bool input" is not raised for `argmax` with bool tensors'
target: inductor
kind: missing_exception
severity: lost-error
signature:
  target: inductor
  symptom: 'missing_exception: RuntimeError: argmax[..]: does not support DTYPE input'
  needs:
  - argmax
  - dtype:bool
  - aten:argmax
status: duplicate
duplicate_of: inductor-argmax-no-error
origin: fuzzer
where: the call
eager: 'RuntimeError: argmax(): does not support bool input'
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
  RuntimeError: argmax(): does not support bool input
