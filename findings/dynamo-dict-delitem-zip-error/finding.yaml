format: 2
title: '[dynamo] `del d[key]` of a missing, non-constant key raises an internal error instead of `KeyError`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AsPythonConstantNotImplementedError: ZipVariable[..] is not a constant @ torch/_dynamo/variables/base.py:as_python_constant'
  needs:
  - add
  - getitem
  - h10
  - with:view
  - aten:add
  - py:del
  - py:dict.__delitem__
  - py:except
  - py:type dict
  - py:type zip
  - py:zip
status: open
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'AsPythonConstantNotImplementedError: ZipVariable() is not a constant'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/symbolic_convert.py", line 3811, in DELETE_SUBSCR
    File "torch/_dynamo/variables/dicts.py", line 736, in call_method
    File "torch/_dynamo/variables/base.py", line 834, in call_method
    File "torch/_dynamo/variables/object_protocol.py", line 645, in generic_delitem
    File "torch/_dynamo/variables/dicts.py", line 785, in mp_ass_subscript_impl
    File "torch/_dynamo/variables/base.py", line 441, in as_python_constant
  AsPythonConstantNotImplementedError: ZipVariable() is not a constant
