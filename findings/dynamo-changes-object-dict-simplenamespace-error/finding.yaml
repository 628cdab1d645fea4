format: 2
title: '[dynamo] `__dict__` with `SimpleNamespace` and `dict` raises KeyError "''b''" after the caller changes the `object`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: KeyError: ''b'''
  needs:
  - SimpleNamespace
  - add
  - caller:calls-again
  - dict
  - vars
  - aten:add
  - py:__dict__
  - py:caller changes object
  - py:dict
  - py:type SimpleNamespace
  - py:type dict
  - py:types.SimpleNamespace
status: duplicate
duplicate_of: dynamo-changes-nonetype-simplenamespace-dict-dict-value
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'KeyError: ''b'''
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
  KeyError: 'b'
