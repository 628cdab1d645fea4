format: 2
title: '[dynamo] the `ValueError` of an invalid enum value skips the program''s `except`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: N is not a valid Color @ torch/_dynamo/variables/user_defined.py:call_function'
  needs:
  - add
  - aten:add
  - py:enum.Enum
  - py:except
status: reported
upstream: https://github.com/pytorch/pytorch/pull/195626
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ValueError: 0 is not a valid Color'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 4511, in _call
    File "torch/_dynamo/symbolic_convert.py", line 1493, in call_function
    File "torch/_dynamo/variables/lazy.py", line 514, in realize_and_forward
    File "torch/_dynamo/variables/user_defined.py", line 1111, in call_function
    File "enum.py", line 712, in __call__
    File "enum.py", line 1135, in __new__
  ValueError: 0 is not a valid Color
