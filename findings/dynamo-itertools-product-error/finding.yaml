format: 2
title: '[dynamo] the `ValueError` of `itertools.product(repeat=-2)` skips the program''s handler'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: repeat argument cannot be negative @ torch/_dynamo/variables/iter.py:call_function'
  needs:
  - add
  - product
  - aten:add
  - py:except
  - py:itertools.product
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ValueError: repeat argument cannot be negative'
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
    File "torch/_dynamo/symbolic_convert.py", line 1076, in wrapper
    File "torch/_dynamo/symbolic_convert.py", line 4520, in CALL
    File "torch/_dynamo/symbolic_convert.py", line 4511, in _call
    File "torch/_dynamo/symbolic_convert.py", line 1493, in call_function
    File "torch/_dynamo/variables/lazy.py", line 514, in realize_and_forward
    File "torch/_dynamo/variables/iter.py", line 105, in call_function
  ValueError: repeat argument cannot be negative
