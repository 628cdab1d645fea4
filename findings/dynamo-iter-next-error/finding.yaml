format: 2
title: '[dynamo] `list(it)` of a user-defined iterator from outside raises "has no len()"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: object of type ''K1'' has no len[..] @ torch/_dynamo/guards.py:SEQUENCE_LENGTH'
  needs:
  - add
  - aten:add
  - py:__iter__
  - py:__next__
  - py:list
  - py:raise
aliases:
- target: dynamo
  symptom: 'exception: TypeError: object of type ''K3'' has no len[..] @ torch/_dynamo/guards.py:SEQUENCE_LENGTH'
  needs:
  - add
  - aten:add
  - py:__iter__
  - py:__next__
  - py:list
  - py:raise
- target: dynamo
  symptom: 'exception: TypeError: object of type ''_ReversedSequenceIterator'' has no len[..] @ torch/_dynamo/guards.py:SEQUENCE_LENGTH'
  needs:
  - add
  - graph_break
  - reversed
  - aten:add
  - py:list
  - py:reversed
  - py:torch.graph_break
  - py:type reversed
- target: dynamo
  symptom: 'exception: TypeError: object of type ''K9'' has no len[..] @ torch/_dynamo/guards.py:SEQUENCE_LENGTH'
  needs:
  - add
  - graph_break
  - aten:add
  - py:__iter__
  - py:__next__
  - py:list
  - py:raise
  - py:torch.graph_break
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'TypeError: object of type ''K1'' has no len()'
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
    File "torch/_dynamo/convert_frame.py", line 1903, in _compile_inner
    File "torch/_dynamo/convert_frame.py", line 999, in build_guards
    File "torch/_dynamo/guards.py", line 4461, in __init__
    File "torch/_dynamo/guards.py", line 4773, in build_guards
    File "torch/_guards.py", line 373, in create
    File "torch/_dynamo/guards.py", line 2908, in SEQUENCE_LENGTH
  TypeError: object of type 'K1' has no len()
