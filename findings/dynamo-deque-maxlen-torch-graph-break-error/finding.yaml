format: 2
title: '[dynamo] TypeError "unsupported operand type(s) for +: ''NoneType'' and ''int''" for `deque.maxlen` and `torch.graph_break`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: unsupported operand type(s) for +: ''NoneType'' and ''int'''
  needs:
  - add
  - graph_break
  - make
  - aten:add
  - py:collections.deque
  - py:deque.maxlen
  - py:int.__add__
  - py:torch.graph_break
  - py:type deque
status: duplicate
duplicate_of: dynamo-deque-maxlen-structure
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'TypeError: unsupported operand type(s) for +: ''NoneType'' and ''int'''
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
  TypeError: unsupported operand type(s) for +: 'NoneType' and 'int'
