format: 2
title: '[dynamo] ValueError "both points must have the same number of dimensions" for `math.dist`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: both points must have the same number of dimensions'
  needs:
  - add
  - dist
  - aten:add
  - aten:unbind
  - py:except
  - py:math.dist
status: duplicate
duplicate_of: dynamo-tensor-cumsum-error
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'ValueError: both points must have the same number of dimensions'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: cannot-run
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/utils.py", line 4231, in run_node
  ValueError: both points must have the same number of dimensions
