format: 2
title: '[aot_eager] `Linear` with `backward`, `grad` and `retain_grad` raises TypeError "unsupported operand type(s) for +: ''NoneType'' and ''int''"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: TypeError: unsupported operand type(s) for +: ''NoneType'' and ''int'''
  needs:
  - Linear
  - add
  - backward
  - grad
  - retain_grad
  - aten:add
  - aten:addmm
  - aten:mm
  - aten:ones_like
  - aten:sum
aliases:
- target: aot_eager
  symptom: 'exception: TypeError: unsupported operand type(s) for -: ''NoneType'' and ''int'''
  needs:
  - Linear
  - backward
  - grad
  - retain_grad
  - sub
  - aten:addmm
  - aten:mm
  - aten:ones_like
  - aten:sub
  - aten:sum
status: duplicate
duplicate_of: aot_eager-backward-retain_grad-grad
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'TypeError: unsupported operand type(s) for +: ''NoneType'' and ''int'''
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
    File "torch/_dynamo/eval_frame.py", line 1166, in compile_wrapper
  TypeError: unsupported operand type(s) for +: 'NoneType' and 'int'
