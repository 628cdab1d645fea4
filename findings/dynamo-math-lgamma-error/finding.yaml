format: 2
title: '[dynamo] ValueError "math domain error" for `math.lgamma` with `dynamic` set'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ValueError: math domain error'
  needs:
  - add
  - lgamma
  - set:dynamic
  - aten:add
  - py:except
  - py:math.lgamma
status: duplicate
duplicate_of: dynamo-tensor-cumsum-error
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ValueError: math domain error'
ladder:
  dynamo: agrees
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
  ValueError: math domain error
