format: 2
title: '[dynamo] the `IndexError` of a tensor operator skips the program''s `except`'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: IndexError: Dimension out of range (expected to be in range of [..], but got N) @ torch/_prims_common/__init__.py:canonicalize_dim'
  needs:
  - add
  - cumsum
  - aten:add
  - aten:cumsum
  - py:Tensor.cumsum
  - py:except
aliases:
- target: dynamo
  symptom: 'exception: ZeroDivisionError: DTYPE modulo @ torch/fx/experimental/sym_node.py:binary_magic_impl'
  needs:
  - __mod_
  - set:dynamic
  - py:except
  - py:float.__mod__
  - py:type float
  - py:type method-wrapper
- target: dynamo
  symptom: 'exception: IndexError: select[..]: index N out of range for tensor of size [..] at dimension N @ torch/_subclasses/fake_impls.py:meta_select'
  needs:
  - add
  - select
  - with:view
  - aten:add
  - py:Tensor.select
  - py:except
- target: dynamo
  symptom: 'exception: ValueError: math domain error @ torch/fx/experimental/sym_node.py:unary_magic_impl'
  needs:
  - acos
  - add
  - getitem
  - set:dynamic
  - with:view
  - aten:add
  - py:defaults
  - py:dict.__getitem__
  - py:except
  - py:math.acos
  - py:type dict
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198192
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'IndexError: Dimension out of range (expected to be in range of [-1, 0], but got 2)'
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
    File "torch/_subclasses/fake_tensor.py", line 1754, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3086, in _dispatch_impl
    File "torch/_ops.py", line 875, in __call__
    File "torch/_refs/__init__.py", line 4921, in cumsum
    File "torch/_refs/__init__.py", line 4901, in _cumsumprod_common
    File "torch/_prims_common/__init__.py", line 842, in canonicalize_dim
  IndexError: Dimension out of range (expected to be in range of [-1, 0], but got 2)
