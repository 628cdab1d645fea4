format: 2
title: '[dynamo] IndexError "list index out of range" for `finally`, `generator.throw` and `next`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: IndexError: list index out of range @ torch/_dynamo/symbolic_convert.py:step'
  needs:
  - add
  - next
  - throw
  - aten:add
  - py:except
  - py:finally
  - py:generator.throw
  - py:list
  - py:next
  - py:type generator
  - py:yield
status: duplicate
duplicate_of: dynamo-generator-throw-yield-structure
origin: fuzzer
statements: 6
where: the call
eager: no error
compiled: 'IndexError: list index out of range'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/functions.py", line 1237, in tp_iternext_impl
    File "torch/_dynamo/variables/functions.py", line 1212, in gen_send_ex2
    File "torch/_dynamo/symbolic_convert.py", line 6254, in inline_call_
    File "torch/_dynamo/symbolic_convert.py", line 5965, in inline_call_
    File "torch/_dynamo/symbolic_convert.py", line 1950, in run
    File "torch/_dynamo/symbolic_convert.py", line 1563, in step
  IndexError: list index out of range
