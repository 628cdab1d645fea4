format: 2
title: '[aot_eager] `fill_diagonal_` on an input with a storage offset raises an out-of-bounds error in `as_strided_scatter`'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: as_strided_scatter: sizes [..], strides [..], storage offset N and itemsize N requiring a storage size of N are out of b @ torch/_prims/__init__.py:_as_strided_scatter_meta'
  needs:
  - fill_diagonal
  - input:view
  - with:write
  - aten:as_strided
  - aten:fill
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: as_strided_scatter: sizes [1], strides [3], storage offset 2  and itemsize 4 requiring a storage size of 12 are out of bounds for storage of size 8'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_library/utils.py", line 23, in __call__
    File "torch/library.py", line 1642, in inner
    File "torch/_library/custom_ops.py", line 784, in fake_impl
    File "torch/_prims/__init__.py", line 1791, in _as_strided_scatter_meta
    File "torch/__init__.py", line 1768, in _check
    File "torch/__init__.py", line 1750, in _check_with
  RuntimeError: as_strided_scatter: sizes [1], strides [3], storage offset 2  and itemsize 4 requiring a storage size of 12 are out of bounds for storage of size 8
