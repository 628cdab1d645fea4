format: 2
title: '[dynamo] the `ValueError` of `itertools.combinations` skips the program''s `except`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: r must be non-negative @ torch/_dynamo/variables/iter.py:call_function'
  needs:
  - add
  - combinations
  - aten:add
  - py:except
  - py:itertools.combinations
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ValueError: r must be non-negative'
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
    File "torch/_dynamo/symbolic_convert.py", line 1076, in wrapper
    File "torch/_dynamo/symbolic_convert.py", line 4520, in CALL
    File "torch/_dynamo/symbolic_convert.py", line 4511, in _call
    File "torch/_dynamo/symbolic_convert.py", line 1493, in call_function
    File "torch/_dynamo/variables/lazy.py", line 514, in realize_and_forward
    File "torch/_dynamo/variables/iter.py", line 121, in call_function
  ValueError: r must be non-negative
