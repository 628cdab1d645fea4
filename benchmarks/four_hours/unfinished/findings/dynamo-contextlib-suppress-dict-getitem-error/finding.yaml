format: 2
title: '[dynamo] a `KeyError` under `contextlib.suppress` escapes on a later call whose dict lacks the key'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: KeyError: ''c'''
  needs:
  - add
  - caller:calls-again
  - getitem
  - suppress
  - with:view
  - aten:add
  - py:contextlib.suppress
  - py:dict.__getitem__
  - py:type dict
  - py:type suppress
  - py:with
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'KeyError: ''c'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1166, in compile_wrapper
  KeyError: 'c'
