format: 2
title: '[aot_eager] `torch.func.functionalize` in compiled code raises AssertionError "x must not already be a functional tensor"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: x must not already be a functional tensor @ torch/_subclasses/functional_tensor.py:to_functional'
  needs:
  - functionalize
  - sin
  - aten:sin
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: x must not already be a functional tensor'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_functorch/_aot_autograd/collect_metadata_analysis.py", line 218, in inner
    File "torch/utils/_pytree.py", line 1578, in tree_map
    File "torch/utils/_pytree.py", line 1313, in unflatten
    File "torch/_functorch/_aot_autograd/collect_metadata_analysis.py", line 183, in _to_fun
    File "torch/_functorch/_aot_autograd/functional_utils.py", line 44, in to_fun
    File "torch/_subclasses/functional_tensor.py", line 298, in to_functional
  AssertionError: x must not already be a functional tensor
