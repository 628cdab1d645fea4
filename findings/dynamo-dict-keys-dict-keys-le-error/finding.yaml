format: 2
title: '[dynamo] `<=` between `dict_keys` from outside raises TypeError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: ''<='' not supported between instances of ''dict'' and ''dict'' @ torch/_dynamo/variables/sets.py:richcompare_impl'
  needs:
  - add
  - d11
  - le
  - aten:add
  - py:defaults
  - py:dict.keys
  - py:dict_keys.__le__
  - py:type dict
  - py:type dict_keys
aliases:
- target: dynamo
  symptom: 'exception: TypeError: ''>='' not supported between instances of ''dict'' and ''set'' @ torch/_dynamo/variables/sets.py:richcompare_impl'
  needs:
  - add
  - ge
  - keys
  - set
  - aten:add
  - py:dict.keys
  - py:dict_keys.__ge__
  - py:set
  - py:type dict
  - py:type dict_keys
  - py:type set
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'TypeError: ''<='' not supported between instances of ''dict'' and ''dict'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/builtin.py", line 1588, in call_function
    File "torch/_dynamo/variables/builtin.py", line 1281, in builtin_dispatch
    File "torch/_dynamo/variables/builtin.py", line 1115, in <lambda>
    File "torch/_dynamo/variables/builtin.py", line 767, in handler
    File "torch/_dynamo/variables/object_protocol.py", line 1479, in generic_richcompare
    File "torch/_dynamo/variables/sets.py", line 739, in richcompare_impl
  TypeError: '<=' not supported between instances of 'dict' and 'dict'
