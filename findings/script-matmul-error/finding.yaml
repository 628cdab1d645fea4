format: 2
title: '[script] with the fuser on, `x @ y + z` raises a size mismatch on the third call'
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
