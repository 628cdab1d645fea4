format: 2
title: '[dynamo] a metaclass''s `__call__` is ignored when its class is called'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: K21[..] takes no arguments'
  needs:
  - add
  - aten:add
  - py:__call__
  - py:type
  - py:type subclass of class
status: reported
upstream: https://github.com/pytorch/pytorch/pull/184820
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'TypeError: K21() takes no arguments'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1166, in compile_wrapper
  TypeError: K21() takes no arguments
