format: 2
title: '[dynamo] `itertools.product` is expanded in full while tracing, so a large one stalls compilation even if unused'
target: dynamo
kind: hang
severity: crash
signature:
  target: dynamo
  symptom: hang
  needs:
  - add
  - product
  - aten:add
  - py:itertools.product
  - py:type product
status: open
origin: fuzzer
statements: 1
where: the call
eager: finished
compiled: never returned
ladder:
  dynamo: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  hang (innermost frame first):
    File "torch/_dynamo/variables/lists.py", line 171, in __init__
    File "torch/_dynamo/variables/iter.py", line 176, in <listcomp>
    File "torch/_dynamo/variables/iter.py", line 175, in call_function
    File "contextlib.py", line 81, in inner
    File "torch/_dynamo/variables/lazy.py", line 741, in realize_and_forward
    File "torch/_dynamo/symbolic_convert.py", line 1822, in call_function
