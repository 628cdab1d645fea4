format: 2
title: '[dynamo] AssertionError "expected len(self.stack) >= 2 to be true" for `generator.throw`, `next` and `yield`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: expected len(self.stack) >= N to be true @ torch/_dynamo/symbolic_convert.py:SEND'
  needs:
  - add
  - next
  - throw
  - aten:add
  - py:except
  - py:generator.throw
  - py:list
  - py:next
  - py:type generator
  - py:yield
  - py:yield from
status: duplicate
duplicate_of: dynamo-generator-throw-yield-structure
upstream: https://github.com/pytorch/pytorch/pull/188825
origin: fuzzer
statements: 6
where: the call
eager: no error
compiled: 'AssertionError: expected len(self.stack) >= 2 to be true'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/functions.py", line 1212, in gen_send_ex2
    File "torch/_dynamo/symbolic_convert.py", line 6254, in inline_call_
    File "torch/_dynamo/symbolic_convert.py", line 5965, in inline_call_
    File "torch/_dynamo/symbolic_convert.py", line 1950, in run
    File "torch/_dynamo/symbolic_convert.py", line 1603, in step
    File "torch/_dynamo/symbolic_convert.py", line 6335, in SEND
  AssertionError: expected len(self.stack) >= 2 to be true
