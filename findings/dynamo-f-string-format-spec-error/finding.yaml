format: 2
title: '[dynamo] the `ValueError` of an invalid format spec skips the program''s `except`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: Sign not allowed in string format specifier @ torch/_dynamo/variables/misc.py:create'
  needs:
  - add
  - aten:add
  - py:except
  - py:f-string
  - py:format spec
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ValueError: Sign not allowed in string format specifier'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 1493, in call_function
    File "torch/_dynamo/variables/builtin.py", line 1588, in call_function
    File "torch/_dynamo/variables/builtin.py", line 1281, in builtin_dispatch
    File "torch/_dynamo/variables/builtin.py", line 1140, in call_self_handler
    File "torch/_dynamo/variables/builtin.py", line 2527, in call_format
    File "torch/_dynamo/variables/misc.py", line 1980, in create
  ValueError: Sign not allowed in string format specifier
