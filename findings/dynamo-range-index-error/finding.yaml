format: 2
title: '[dynamo] `range.index` of a non-number raises an internal TypeError instead of `ValueError`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: ''<='' not supported between instances of ''int'' and ''function'' @ torch/_dynamo/variables/lists.py:call_method'
  needs:
  - add
  - index
  - aten:add
  - py:except
  - py:range
  - py:range.index
status: reported
upstream: https://github.com/pytorch/pytorch/pull/196711
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'TypeError: ''<='' not supported between instances of ''int'' and ''function'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 1076, in wrapper
    File "torch/_dynamo/symbolic_convert.py", line 4520, in CALL
    File "torch/_dynamo/symbolic_convert.py", line 4511, in _call
    File "torch/_dynamo/symbolic_convert.py", line 1493, in call_function
    File "torch/_dynamo/variables/misc.py", line 1521, in call_function
    File "torch/_dynamo/variables/lists.py", line 872, in call_method
  TypeError: '<=' not supported between instances of 'int' and 'function'
