format: 2
title: '[dynamo] `func.grad` of a `Function` that returns its input raises AssertionError "False != True"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: AssertionError: False != True @ torch/_subclasses/meta_utils.py:assert_eq'
  needs:
  - Function
  - grad
  - sum
  - aten:ones_like
  - aten:sum
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: False != True'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  inductor: 'inconclusive: nothing was compiled'
  inductor, dynamic: 'inconclusive: nothing was compiled'
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_subclasses/fake_tensor.py", line 1456, in from_real_tensor
    File "torch/_subclasses/meta_utils.py", line 2432, in __call__
    File "torch/_subclasses/meta_utils.py", line 2320, in meta_tensor
    File "torch/_subclasses/meta_utils.py", line 198, in assert_metadata_eq
    File "torch/_subclasses/meta_utils.py", line 159, in go
    File "torch/_subclasses/meta_utils.py", line 119, in assert_eq
  AssertionError: False != True
