format: 2
title: '[dynamo] `str` of a namedtuple built in compiled code raises TypeError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: not enough arguments for format string @ torch/_dynamo/variables/builtin.py:call_str'
  needs:
  - Point
  - add
  - namedtuple
  - str
  - aten:add
  - py:collections.namedtuple
  - py:str
  - py:type namedtuple
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'TypeError: not enough arguments for format string'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/lazy.py", line 514, in realize_and_forward
    File "torch/_dynamo/variables/builtin.py", line 1588, in call_function
    File "torch/_dynamo/variables/builtin.py", line 1281, in builtin_dispatch
    File "torch/_dynamo/variables/builtin.py", line 1140, in call_self_handler
    File "torch/_dynamo/variables/builtin.py", line 1789, in call_str
    File "__init__.py", line 463, in __repr__
  TypeError: not enough arguments for format string
