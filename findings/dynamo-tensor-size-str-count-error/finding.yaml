format: 2
title: '[dynamo] `str.count` with a symbolic index raises an internal AttributeError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AttributeError: ''str'' object has no attribute ''node'' @ torch/_dynamo/variables/tensor.py:create'
  needs:
  - add
  - count
  - set:dynamic
  - aten:add
  - py:Tensor.size
  - py:str.count
aliases:
- target: dynamo
  symptom: 'exception: AttributeError: ''int'' object has no attribute ''node'' @ torch/_dynamo/variables/tensor.py:create'
  needs:
  - add
  - count
  - intersection
  - islice
  - set:dynamic
  - aten:add
  - py:*
  - py:itertools.count
  - py:itertools.islice
  - py:set.intersection
  - py:torch.Size.__getitem__
  - py:type count
  - py:type islice
  - py:type set
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'AttributeError: ''str'' object has no attribute ''node'''
ladder:
  dynamo: agrees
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
    File "torch/_dynamo/symbolic_convert.py", line 4520, in CALL
    File "torch/_dynamo/symbolic_convert.py", line 4511, in _call
    File "torch/_dynamo/symbolic_convert.py", line 1493, in call_function
    File "torch/_dynamo/variables/misc.py", line 1521, in call_function
    File "torch/_dynamo/variables/constant.py", line 332, in call_method
    File "torch/_dynamo/variables/tensor.py", line 2527, in create
  AttributeError: 'str' object has no attribute 'node'
