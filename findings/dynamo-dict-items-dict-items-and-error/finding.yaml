format: 2
title: '[dynamo] `d.items().__and__(iterator)` raises an internal AttributeError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AttributeError: ''ZipVariable'' object has no attribute ''set_items'' @ torch/_dynamo/variables/dicts.py:call_method'
  needs:
  - __and_
  - add
  - items
  - aten:add
  - py:dict.items
  - py:dict_items.__and__
  - py:type dict
  - py:type dict_items
  - py:type method-wrapper
  - py:type set
  - py:type zip
  - py:zip
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AttributeError: ''ZipVariable'' object has no attribute ''set_items'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 1076, in wrapper
    File "torch/_dynamo/symbolic_convert.py", line 4520, in CALL
    File "torch/_dynamo/symbolic_convert.py", line 4511, in _call
    File "torch/_dynamo/symbolic_convert.py", line 1493, in call_function
    File "torch/_dynamo/variables/misc.py", line 1521, in call_function
    File "torch/_dynamo/variables/dicts.py", line 1401, in call_method
  AttributeError: 'ZipVariable' object has no attribute 'set_items'
