format: 2
title: '[dynamo] `OrderedDict.move_to_end` with a non-constant `last` raises an internal error'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AsPythonConstantNotImplementedError: TensorVariable[..] is not a constant @ torch/_dynamo/variables/base.py:as_python_constant'
  needs:
  - OrderedDict
  - add
  - move_to_end
  - ones
  - aten:add
  - aten:ones
  - aten:unbind
  - py:OrderedDict.move_to_end
  - py:collections.OrderedDict
  - py:type OrderedDict
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'AsPythonConstantNotImplementedError: TensorVariable() is not a constant'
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
    File "torch/_dynamo/variables/base.py", line 1876, in guarded_method
    File "torch/_dynamo/variables/user_defined.py", line 4526, in as_python_constant
    File "torch/_dynamo/variables/base.py", line 1876, in guarded_method
    File "torch/_dynamo/variables/dicts.py", line 182, in as_python_constant
    File "torch/_dynamo/variables/dicts.py", line 183, in <dictcomp>
    File "torch/_dynamo/variables/base.py", line 441, in as_python_constant
  AsPythonConstantNotImplementedError: TensorVariable() is not a constant
