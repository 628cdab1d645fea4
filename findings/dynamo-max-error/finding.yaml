format: 2
title: '[dynamo] `max([])` raises an internal AssertionError instead of `ValueError`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: _call_min_max_seq requires at least one item @ torch/_dynamo/variables/builtin.py:_call_min_max_seq'
  needs:
  - add
  - max
  - aten:add
  - py:except
  - py:max
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AssertionError: _call_min_max_seq requires at least one item'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/lazy.py", line 514, in realize_and_forward
    File "torch/_dynamo/variables/builtin.py", line 1588, in call_function
    File "torch/_dynamo/variables/builtin.py", line 1281, in builtin_dispatch
    File "torch/_dynamo/variables/builtin.py", line 1140, in call_self_handler
    File "torch/_dynamo/variables/builtin.py", line 1848, in _call_min_max
    File "torch/_dynamo/variables/builtin.py", line 1859, in _call_min_max_seq
  AssertionError: _call_min_max_seq requires at least one item
