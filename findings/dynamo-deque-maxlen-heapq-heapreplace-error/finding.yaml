format: 2
title: '[dynamo] TypeError "''<'' not supported between instances of ''NoneType'' and ''int''" for `deque.maxlen` and `heapq.heapreplace`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: ''<'' not supported between instances of ''NoneType'' and ''int'''
  needs:
  - add
  - heapreplace
  - aten:add
  - py:collections.deque
  - py:deque.maxlen
  - py:heapq.heapreplace
  - py:type deque
status: duplicate
duplicate_of: dynamo-deque-maxlen-structure
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'TypeError: ''<'' not supported between instances of ''NoneType'' and ''int'''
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
    File "torch/_dynamo/eval_frame.py", line 1166, in compile_wrapper
  TypeError: '<' not supported between instances of 'NoneType' and 'int'
