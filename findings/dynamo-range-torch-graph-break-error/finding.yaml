format: 2
title: '[dynamo] `len` of a range with symbolic bounds raises an internal error'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AsPythonConstantNotImplementedError: SymNodeVariable[..] is not a constant @ torch/_dynamo/variables/base.py:as_python_constant'
  needs:
  - add
  - graph_break
  - set:dynamic
  - aten:add
  - py:len
  - py:range
  - py:torch.graph_break
aliases:
- target: dynamo
  symptom: 'exception: AsPythonConstantNotImplementedError: LocalGeneratorObjectVariable(dropwhile) is not a constant @ torch/_dynamo/variables/base.py:as_python_constant'
  needs:
  - __contains_
  - add
  - dropwhile
  - aten:add
  - py:itertools.dropwhile
  - py:range
  - py:range.__contains__
  - py:type dropwhile
  - py:type method-wrapper
status: reported
upstream: https://github.com/pytorch/pytorch/pull/187605
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'AsPythonConstantNotImplementedError: SymNodeVariable() is not a constant'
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
    File "torch/_dynamo/variables/object_protocol.py", line 374, in generic_len
    File "torch/_dynamo/variables/lists.py", line 721, in sq_length
    File "torch/_dynamo/variables/lists.py", line 591, in range_length
    File "torch/_dynamo/variables/lists.py", line 582, in start
    File "torch/_dynamo/variables/lazy.py", line 514, in realize_and_forward
    File "torch/_dynamo/variables/base.py", line 441, in as_python_constant
  AsPythonConstantNotImplementedError: SymNodeVariable() is not a constant
