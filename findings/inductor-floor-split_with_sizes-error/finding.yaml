format: 2
title: '[inductor] the backward fails a stride assertion on a tangent when a `split_with_sizes` piece is returned with its `floor`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: expected size N==N, stride N==N at dim=N'
  needs:
  - floor
  - split_with_sizes
  - with:several-views
  - aten:floor
  - aten:split_with_sizes
status: open
origin: fuzzer
statements: 1
where: the backward
eager: no error
compiled: 'AssertionError: expected size 2==2, stride 2==1 at dim=0'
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
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_functorch/_aot_autograd/codegen.py:codegen(compiled_function_backward)", line 10, in impl_fn
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 3736, in _backward_impl
    File "torch/_functorch/_aot_autograd/utils.py", line 151, in call_func_at_runtime_with_args
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_inductor/output_code.py", line 891, in __call__
    File "generated code", line 66, in call
  AssertionError: expected size 2==2, stride 2==1 at dim=0
