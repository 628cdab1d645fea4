format: 2
title: '[dynamo] a generator becomes a tuple iterator across a graph break, so `send` raises'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AttributeError: ''tuple_iterator'' object has no attribute ''send'''
  needs:
  - add
  - graph_break
  - next
  - send
  - with:loop
  - aten:add
  - py:for
  - py:generator.send
  - py:next
  - py:range
  - py:torch.graph_break
  - py:type generator
  - py:yield
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198190
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'AttributeError: ''tuple_iterator'' object has no attribute ''send'''
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1166, in compile_wrapper
  AttributeError: 'tuple_iterator' object has no attribute 'send'
