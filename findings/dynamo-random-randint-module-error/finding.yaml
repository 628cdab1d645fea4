format: 2
title: '[dynamo] the `ValueError` of `random.randint` skips the program''s `except`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: empty range for randrange[..] [..] @ torch/_dynamo/variables/user_defined.py:call_random_fn'
  needs:
  - add
  - d11
  - randint
  - aten:add
  - py:except
  - py:random.randint
  - py:torch.Module
  - py:type Module
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'ValueError: empty range for randrange() (2, 1, -1)'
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
    File "torch/_dynamo/symbolic_convert.py", line 1493, in call_function
    File "torch/_dynamo/variables/lazy.py", line 514, in realize_and_forward
    File "torch/_dynamo/variables/user_defined.py", line 2978, in call_function
    File "torch/_dynamo/variables/user_defined.py", line 1603, in call_random_fn
    File "random.py", line 362, in randint
    File "random.py", line 345, in randrange
  ValueError: empty range for randrange() (2, 1, -1)
