format: 2
title: '[dynamo] the `IndexError` of `x.shape[i]` skips the program''s `except`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: IndexError: list index out of range @ torch/_dynamo/variables/lists.py:get_item_dyn'
  needs:
  - add
  - aten:add
  - py:except
  - py:torch.Size.__getitem__
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'IndexError: list index out of range'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/builtin.py", line 1281, in builtin_dispatch
    File "torch/_dynamo/variables/builtin.py", line 1140, in call_self_handler
    File "torch/_dynamo/variables/builtin.py", line 2224, in call_getitem
    File "torch/_dynamo/variables/object_protocol.py", line 506, in vt_getitem
    File "torch/_dynamo/variables/lists.py", line 1866, in mp_subscript_impl
    File "torch/_dynamo/variables/lists.py", line 1916, in get_item_dyn
  IndexError: list index out of range
