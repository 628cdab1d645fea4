format: 2
title: '[dynamo] ValueError "empty range for randrange()" for `random.randrange`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: empty range for randrange[..] @ torch/_dynamo/variables/user_defined.py:call_random_fn'
  needs:
  - add
  - randrange
  - aten:add
  - py:except
  - py:random.randrange
status: duplicate
duplicate_of: dynamo-random-randint-module-error
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ValueError: empty range for randrange()'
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
    File "torch/_dynamo/variables/lazy.py", line 514, in realize_and_forward
    File "torch/_dynamo/variables/user_defined.py", line 2978, in call_function
    File "torch/_dynamo/variables/user_defined.py", line 1603, in call_random_fn
    File "random.py", line 313, in randrange
  ValueError: empty range for randrange()
