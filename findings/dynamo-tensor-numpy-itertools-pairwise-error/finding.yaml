format: 2
title: '[dynamo] `itertools.pairwise(reversed(...))` across a graph break raises an internal AttributeError'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: ObservedAttributeError: ConstantVariable(str: "''_ReversedSequenceIterator'' object has no attribute ''index''") @ torch/_dynamo/variables/user_defined.py:generic_getattr'
  needs:
  - add
  - numpy
  - pairwise
  - reversed
  - aten:add
  - py:Tensor.numpy
  - py:itertools.pairwise
  - py:list
  - py:ndarray.dtype
  - py:reversed
  - py:type Float32DType
  - py:type ndarray
  - py:type pairwise
  - py:type reversed
status: open
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'ObservedAttributeError: ConstantVariable(str: "''_ReversedSequenceIterator'' object has no attribute ''index''")'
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
    File "torch/_dynamo/symbolic_convert.py", line 3160, in _load_attr
    File "torch/_dynamo/variables/builtin.py", line 3069, in call_function
    File "torch/_dynamo/variables/builtin.py", line 3230, in _call_getattr
    File "torch/_dynamo/variables/user_defined.py", line 3384, in var_getattr
    File "torch/_dynamo/variables/user_defined.py", line 3357, in generic_getattr
    File "torch/_dynamo/exc.py", line 520, in raise_observed_exception
  ObservedAttributeError: ConstantVariable(str: "'_ReversedSequenceIterator' object has no attribute 'index'")
