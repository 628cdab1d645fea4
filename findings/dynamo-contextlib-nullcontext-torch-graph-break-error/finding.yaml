format: 2
title: '[dynamo] a graph break inside `with nullcontext(value)` raises an internal TypeError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: TypeError: ''LazyConstantVariable'' object is not iterable @ torch/_dynamo/symbolic_convert.py:resume_fn'
  needs:
  - add
  - graph_break
  - nullcontext
  - aten:add
  - py:contextlib.nullcontext
  - py:torch.graph_break
  - py:type nullcontext
  - py:with
aliases:
- target: dynamo
  symptom: 'exception: TypeError: ''TensorVariable'' object is not iterable @ torch/_dynamo/symbolic_convert.py:resume_fn'
  needs:
  - add
  - nullcontext
  - object
  - aten:add
  - py:contextlib.nullcontext
  - py:object
  - py:type nullcontext
  - py:with
status: open
origin: fuzzer
statements: 5
where: the call
eager: no error
compiled: 'TypeError: ''LazyConstantVariable'' object is not iterable'
ladder:
  dynamo: differs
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
    File "torch/_dynamo/symbolic_convert.py", line 1950, in run
    File "torch/_dynamo/symbolic_convert.py", line 1603, in step
    File "torch/_dynamo/symbolic_convert.py", line 1074, in wrapper
    File "torch/_dynamo/symbolic_convert.py", line 1153, in handle_graph_break
    File "torch/_dynamo/symbolic_convert.py", line 1026, in _reconstruct_block_stack
    File "torch/_dynamo/symbolic_convert.py", line 467, in resume_fn
  TypeError: 'LazyConstantVariable' object is not iterable
