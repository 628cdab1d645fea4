format: 2
title: '[dynamo] `float()` of a member of an int enum raises RecursionError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RecursionError: maximum recursion depth exceeded @ torch/_guards.py:source'
  needs:
  - add
  - set:dynamo.cache_size_limit
  - aten:add
  - py:defaults
  - py:enum.Enum
  - py:float
  - py:int
  - py:type Enum
  - py:type float
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RecursionError: maximum recursion depth exceeded'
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
    File "torch/_dynamo/variables/user_defined.py", line 3158, in get_source_by_walking_mro
    File "torch/_dynamo/guards.py", line 5527, in install_guard
    File "torch/_guards.py", line 681, in add
    File "torch/utils/_ordered_set.py", line 40, in __contains__
    File "torch/_guards.py", line 287, in __hash__
    File "torch/_guards.py", line 321, in source
  RecursionError: maximum recursion depth exceeded
