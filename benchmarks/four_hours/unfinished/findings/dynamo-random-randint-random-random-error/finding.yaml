format: 2
title: '[dynamo] the `ValueError` of a `random.Random` method skips the program''s `except`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: invalid literal for int[..] with base N: ''ab'' @ torch/_dynamo/variables/misc.py:call_method'
  needs:
  - Random
  - add
  - randint
  - aten:add
  - py:Random.randint
  - py:except
  - py:random.Random
  - py:type Random
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ValueError: invalid literal for int() with base 10: ''ab'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 4511, in _call
    File "torch/_dynamo/symbolic_convert.py", line 1493, in call_function
    File "torch/_dynamo/variables/misc.py", line 1521, in call_function
    File "torch/_dynamo/variables/misc.py", line 2481, in call_method
    File "random.py", line 362, in randint
    File "random.py", line 297, in randrange
  ValueError: invalid literal for int() with base 10: 'ab'
