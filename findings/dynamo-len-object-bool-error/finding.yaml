format: 2
title: '[dynamo] `not obj` raises an internal AttributeError when `__len__` returns a symbolic int'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AttributeError: ''SymNodeVariable'' object has no attribute ''value'' @ torch/_dynamo/variables/builtin.py:call_not_'
  needs:
  - add
  - not
  - set:dynamic
  - aten:add
  - py:__len__
  - py:object.__bool__
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AttributeError: ''SymNodeVariable'' object has no attribute ''value'''
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: cannot-run
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/builtin.py", line 1588, in call_function
    File "torch/_dynamo/variables/builtin.py", line 1019, in <lambda>
    File "torch/_dynamo/variables/builtin.py", line 1588, in call_function
    File "torch/_dynamo/variables/builtin.py", line 1281, in builtin_dispatch
    File "torch/_dynamo/variables/builtin.py", line 1140, in call_self_handler
    File "torch/_dynamo/variables/builtin.py", line 2796, in call_not_
  AttributeError: 'SymNodeVariable' object has no attribute 'value'
