format: 2
title: '[dynamo] an input that is a `no_grad` view and was written in place raises "A view was created in no_grad mode"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: RuntimeError: A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode ena @ torch/_subclasses/fake_tensor.py:from_real_tensor'
  needs:
  - caller:no_grad
  - caller:write
status: reported
upstream: https://github.com/pytorch/pytorch/issues/113793
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode enabled. Given that this use case is ambiguous and error-prone, it is forbidden. You can clarify your code by moving both the view and the inplace either both inside the no_grad block (if you don''t want the inplace to be tracked) or both outside (if you want the inplace to be tracked).'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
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
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/builder.py", line 4888, in wrap_to_fake_tensor_and_record
    File "torch/_dynamo/variables/builder.py", line 4959, in _wrap_to_fake_tensor_and_record_impl
    File "torch/_dynamo/utils.py", line 3408, in wrap_fake_exception
    File "torch/_dynamo/variables/builder.py", line 4960, in <lambda>
    File "torch/_subclasses/fake_tensor.py", line 3334, in from_tensor
    File "torch/_subclasses/fake_tensor.py", line 538, in from_real_tensor
  RuntimeError: A view was created in no_grad mode and its base or another view of its base has been modified inplace with grad mode enabled. Given that this use case is ambiguous and error-prone, it is forbidden. You can clarify your code by moving both the view and the inplace either both inside the no_grad block (if you don't want the inplace to be tracked) or both outside (if you want the inplace to be tracked).
