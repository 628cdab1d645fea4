format: 1
title: '[script] RuntimeError "The size of tensor a (2) must match the size of tensor b (3) at..." for `matmul` with `jit.fuse` set on a later call'
target: script
kind: exception
severity: error
signature:
  target: script
  symptom: 'exception: RuntimeError: The size of tensor a [..] must match the size of tensor b [..] at non-singleton dimension N'
  needs:
  - matmul
  - set:jit.fuse
  - aten:mm
status: open
origin: fuzzer
where: the call (round 3)
eager: no error
compiled: 'RuntimeError: The size of tensor a (2) must match the size of tensor b (3) at non-singleton dimension 1'
ladder:
  script: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
log: |-
  Traceback (innermost frames):
  RuntimeError: The size of tensor a (2) must match the size of tensor b (3) at non-singleton dimension 1
