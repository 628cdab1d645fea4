format: 2
title: '[inductor] the backward of replicate `pad` fails a stride assertion when its input also feeds `conv2d`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: expected size N==N, stride N==N at dim=N; expected size N==N, stride N==N at dim=N; expected size N==N, stride N==N at d @ torch/_inductor/runtime/runtime_utils.py:assert_tensor_metadata'
  needs:
  - conv2d
  - pad
  - aten:convolution
  - aten:replication_pad2d
status: open
origin: fuzzer
where: the backward
eager: no error
compiled: 'AssertionError: expected size 2==2, stride 1==4 at dim=1; expected size 2==2, stride 4==2 at dim=2; expected size 2==2, stride 2==1 at dim=3'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3736, in _backward_impl
    File "torch/_functorch/_aot_autograd/utils.py", line 151, in call_func_at_runtime_with_args
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_inductor/output_code.py", line 891, in __call__
    File "generated code", line 70, in call
    File "torch/_inductor/runtime/runtime_utils.py", line 143, in assert_tensor_metadata
  AssertionError: expected size 2==2, stride 1==4 at dim=1; expected size 2==2, stride 4==2 at dim=2; expected size 2==2, stride 2==1 at dim=3
