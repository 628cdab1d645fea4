format: 2
title: '[dynamo] an exhausted generator that crosses a graph break raises an internal AttributeError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AttributeError: ''LocalGeneratorObjectVariable'' object has no attribute ''remaining_items'' @ torch/_dynamo/variables/functions.py:reconstruct'
  needs:
  - add
  - graph_break
  - aten:add
  - py:generator expression
  - py:list
  - py:torch.graph_break
  - py:type generator
status: reported
upstream: https://github.com/pytorch/pytorch/pull/188622
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'AttributeError: ''LocalGeneratorObjectVariable'' object has no attribute ''remaining_items'''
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
    File "torch/_dynamo/codegen.py", line 121, in restore_stack
    File "torch/_dynamo/codegen.py", line 438, in foreach
    File "torch/_dynamo/codegen.py", line 387, in __call__
    File "torch/_dynamo/codegen.py", line 137, in call_reconstruct
    File "torch/_dynamo/variables/base.py", line 1876, in guarded_method
    File "torch/_dynamo/variables/functions.py", line 1190, in reconstruct
  AttributeError: 'LocalGeneratorObjectVariable' object has no attribute 'remaining_items'
