format: 2
title: '[dynamo] `OrderedDict.values()` as an argument or across a graph break raises "not subscriptable"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: ''odict_values'' object is not subscriptable @ torch/_guards.py:get_value'
  needs:
  - OrderedDict
  - add
  - graph_break
  - values
  - aten:add
  - py:OrderedDict.values
  - py:collections.OrderedDict
  - py:torch.graph_break
  - py:type OrderedDict
  - py:type odict_values
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'TypeError: ''odict_values'' object is not subscriptable'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/guards.py", line 4773, in build_guards
    File "torch/_guards.py", line 373, in create
    File "torch/_dynamo/guards.py", line 3034, in DUPLICATE_INPUT
    File "torch/_dynamo/guards.py", line 3708, in _set_guard_export_info
    File "torch/_dynamo/guards.py", line 2057, in get
    File "torch/_guards.py", line 1497, in get_value
  TypeError: 'odict_values' object is not subscriptable
