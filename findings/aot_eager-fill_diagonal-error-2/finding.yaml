format: 2
title: '[aot_eager] RuntimeError "as_strided_scatter: sizes [s83], strides [4], storage offset 0  and..." for `fill_diagonal` with an input that is a view, `dynamic` set and an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: as_strided_scatter: sizes [..], strides [..], storage offset N and itemsize N requiring a storage size of NAME are out o @ torch/_prims/__init__.py:_as_strided_scatter_meta'
  needs:
  - fill_diagonal
  - input:view
  - set:dynamic
  - with:write
  - aten:as_strided
  - aten:fill
status: duplicate
duplicate_of: aot_eager-fill_diagonal-error-3
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: as_strided_scatter: sizes [s83], strides [4], storage offset 0  and itemsize 4 requiring a storage size of 16*s83 - 12 are out of bounds for storage of size 4*s83**2'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: 'raises otherwise: RuntimeError'
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'raises otherwise: RuntimeError'
  aot_eager_decomp_partition, dynamic: differs
  inductor: 'raises otherwise: RuntimeError'
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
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
  RuntimeError: as_strided_scatter: sizes [s83], strides [4], storage offset 0  and itemsize 4 requiring a storage size of 16*s83 - 12 are out of bounds for storage of size 4*s83**2
