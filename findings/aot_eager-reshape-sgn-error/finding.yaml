format: 2
title: '[aot_eager] the backward of `sgn` after `reshape` raises "Attempted to call copy_() on an invalid python storage"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Attempted to call copy_[..] on an invalid python storage. @ torch/storage.py:clone'
  needs:
  - reshape
  - sgn
  - with:view
  - aten:sgn
status: open
origin: fuzzer
where: the backward
eager: no error
compiled: 'RuntimeError: Attempted to call copy_() on an invalid python storage.'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "copy.py", line 153, in deepcopy
    File "torch/_tensor.py", line 174, in __deepcopy__
    File "torch/storage.py", line 1146, in _deepcopy
    File "copy.py", line 153, in deepcopy
    File "torch/storage.py", line 241, in __deepcopy__
    File "torch/storage.py", line 255, in clone
  RuntimeError: Attempted to call copy_() on an invalid python storage.
