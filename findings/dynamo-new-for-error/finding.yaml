format: 2
title: '[dynamo] NameError "cannot access free variable ''v23'' where it is not associated with a..." for `__new__`, `for` and `torch.graph_break`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: NameError: cannot access free variable ''v23'' where it is not associated with a value in enclosing scope'
  needs:
  - __new_
  - add
  - graph_break
  - vars
  - with:loop
  - aten:add
  - py:__dict__
  - py:__new__
  - py:for
  - py:object.__setattr__
  - py:super
  - py:super.__new__
  - py:torch.graph_break
  - py:type dict
status: duplicate
duplicate_of: dynamo-new-vars-structure
origin: fuzzer
statements: 7
where: the call
eager: no error
compiled: 'NameError: cannot access free variable ''v23'' where it is not associated with a value in enclosing scope'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1166, in compile_wrapper
  NameError: cannot access free variable 'v23' where it is not associated with a value in enclosing scope
