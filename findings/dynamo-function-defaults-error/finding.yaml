format: 2
title: '[dynamo] reading `__defaults__` of a nested function raises an internal AssertionError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: push expects VariableTracker, got tuple @ torch/_dynamo/symbolic_convert.py:push'
  needs:
  - add
  - aten:add
  - py:defaults
  - py:function.__defaults__
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'AssertionError: push expects VariableTracker, got tuple'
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
    File "torch/_dynamo/convert_frame.py", line 935, in run_tracer
    File "torch/_dynamo/symbolic_convert.py", line 1950, in run
    File "torch/_dynamo/symbolic_convert.py", line 1603, in step
    File "torch/_dynamo/symbolic_convert.py", line 3173, in LOAD_ATTR
    File "torch/_dynamo/symbolic_convert.py", line 3165, in _load_attr
    File "torch/_dynamo/symbolic_convert.py", line 2024, in push
  AssertionError: push expects VariableTracker, got tuple
