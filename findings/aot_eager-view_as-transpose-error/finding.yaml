format: 1
title: '[aot_eager] ValueError "Cannot view a tensor with shape torch.Size([3, 2]) and strides (1, 3)..." for `view_as`'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: ValueError: Cannot view a tensor with shape [..] and strides [..] as a tensor with shape [..]! @ torch/_refs/__init__.py:_reshape_view_helper_core_alg'
  needs:
  - view_as
  - with:in-place-view
  - with:view
status: duplicate
duplicate_of: aot_eager-in-place-view-view-grad
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'ValueError: Cannot view a tensor with shape torch.Size([3, 2]) and strides (1, 3) as a tensor with shape (2, 3)!'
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
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_subclasses/fake_tensor.py", line 3906, in _dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 4048, in _dispatch_impl_after_validation
    File "torch/_subclasses/fake_impls.py", line 282, in dispatch_to_op_implementations_dict
    File "torch/_subclasses/fake_impls.py", line 1376, in _view_meta
    File "torch/_refs/__init__.py", line 4274, in _reshape_view_helper
    File "torch/_refs/__init__.py", line 4193, in _reshape_view_helper_core_alg
  ValueError: Cannot view a tensor with shape torch.Size([3, 2]) and strides (1, 3) as a tensor with shape (2, 3)!
