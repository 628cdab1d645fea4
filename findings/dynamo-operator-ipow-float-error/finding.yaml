format: 2
title: '[dynamo] a power of a negative base raises "Expected cond to be True" when a float in it is symbolic'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: Expected cond to be True, but got False. (Could this error message be improved? If so, please report an enhancement requ'
  needs:
  - add
  - ipow
  - set:dynamic
  - aten:add
  - py:operator.ipow
  - py:type float
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: Expected cond to be True, but got False. (Could this error message be improved? If so, please report an enhancement request to PyTorch.)'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/utils.py", line 4231, in run_node
    File "torch/__init__.py", line 697, in __rpow__
    File "torch/__init__.py", line 1768, in _check
    File "torch/__init__.py", line 1750, in _check_with
  RuntimeError: Expected cond to be True, but got False. (Could this error message be improved? If so, please report an enhancement request to PyTorch.)
