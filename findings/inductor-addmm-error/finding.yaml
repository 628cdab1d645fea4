format: 2
title: '[inductor] `enable_concat_linear` fails for a bias that is not 1-D'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: Attempting to broadcast a dimension of length N at N! Mismatching argument at index N had [..]; but expected shape shoul @ torch/_refs/__init__.py:_broadcast_shapes'
  needs:
  - addmm
  - caller:no_grad
  - set:inductor.cpp.enable_concat_linear
  - set:inductor.freezing
  - aten:addmm
status: reported
upstream: https://github.com/pytorch/pytorch/issues/121231
note: 'Still fails on 2.16.0, with "expand: attempting to expand a dimension of length 12 -> 4".'
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: Attempting to broadcast a dimension of length 4 at -1! Mismatching argument at index 1 had torch.Size([12, 4]); but expected shape should be broadcastable to [4, 12]'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: changed
log: |-
  Traceback (innermost frames):
    File "torch/_prims_common/wrappers.py", line 151, in _fn
    File "torch/_refs/__init__.py", line 1218, in add
    File "torch/_refs/__init__.py", line 475, in _maybe_broadcast
    File "torch/_refs/__init__.py", line 463, in _broadcast_shapes
    File "torch/__init__.py", line 1768, in _check
    File "torch/__init__.py", line 1750, in _check_with
  RuntimeError: Attempting to broadcast a dimension of length 4 at -1! Mismatching argument at index 1 had torch.Size([12, 4]); but expected shape should be broadcastable to [4, 12]
