format: 2
title: '[dynamo] constructing a tuple subclass without arguments fails an internal assertion'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: init_args must be provided when tuple_vt is None @ torch/_dynamo/variables/user_defined.py:__init__'
  needs:
  - add
  - aten:add
  - py:tuple
  - py:type subclass of tuple
status: reported
upstream: https://github.com/pytorch/pytorch/pull/189021
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: init_args must be provided when tuple_vt is None'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 3097, in CALL_FUNCTION_EX
    File "torch/_dynamo/symbolic_convert.py", line 1493, in call_function
    File "torch/_dynamo/variables/misc.py", line 1521, in call_function
    File "torch/_dynamo/variables/user_defined.py", line 1035, in call_method
    File "torch/_dynamo/side_effects.py", line 806, in track_new_user_defined_object
    File "torch/_dynamo/variables/user_defined.py", line 5072, in __init__
  AssertionError: init_args must be provided when tuple_vt is None
