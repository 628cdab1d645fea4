format: 2
title: '[dynamo] `dict.get` raises KeyError "''a''" after the caller changes the `dict`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: KeyError: ''a'''
  needs:
  - add
  - caller:calls-again
  - get
  - aten:add
  - py:caller changes dict
  - py:dict.get
  - py:type dict
status: duplicate
duplicate_of: dynamo-contextlib-suppress-dict-getitem-error
note: A successful dict lookup does not guard that the key is present, so a value that is only passed on is fetched from a dict that lacks it.
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'KeyError: ''a'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1364, in compile_wrapper
  KeyError: 'a'
