format: 2
title: '[inductor] `pad` of a tensor whose data-dependent size is 0 crashes (SIGSEGV)'
target: inductor
kind: crash
severity: crash
signature:
  target: inductor
  symptom: 'crash: SIGSEGV'
  needs:
  - dtype:bool
  - getitem
  - pad
  - set:dynamo.capture_dynamic_output_shape_ops
  - with:view
  - aten:constant_pad_nd
  - aten:index
status: open
origin: fuzzer
where: the call
eager: finished
compiled: died of SIGSEGV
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
  SIGSEGV (innermost frame first):
    File "generated code", line 151, in call
    File "torch/_inductor/output_code.py", line 763, in __call__
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 2548, in __call__
    File "torch/_functorch/_aot_autograd/subclass_codegen.py:codegen(runtime_wrapper_orchestration)", line 8, in _runtime_wrapper
    File "torch/_functorch/_aot_autograd/runtime_wrappers.py", line 1141, in runtime_wrapper
    File "torch/_functorch/aot_autograd.py", line 1277, in forward
