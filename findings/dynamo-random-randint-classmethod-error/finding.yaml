format: 2
title: '[dynamo] a graph break in a classmethod made from a lambda raises AttributeError "<lambda>"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AttributeError: type object ''K6'' has no attribute ''<lambda>'''
  needs:
  - Random
  - add
  - classmethod
  - make
  - randint
  - aten:add
  - py:Random.randint
  - py:classmethod
  - py:int.__add__
  - py:random.Random
  - py:type Random
  - py:type classmethod
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AttributeError: type object ''K6'' has no attribute ''<lambda>'''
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
    File "torch/_dynamo/eval_frame.py", line 1166, in compile_wrapper
  AttributeError: type object 'K6' has no attribute '<lambda>'
