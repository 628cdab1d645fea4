format: 2
title: '[inductor] NotImplementedError "codegen invoke_subgraph is not implemented for cpp wrapper" with `inductor.cpp_wrapper` set'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: NotImplementedError: codegen invoke_subgraph is not implemented for cpp wrapper @ torch/_inductor/codegen/cpp_wrapper_cpu.py:codegen_invoke_subgraph'
  needs:
  - set:inductor.cpp_wrapper
status: wontfix
note: 'Intended: 2.13.0 says plainly that `invoke_subgraph` is not implemented for the C++ wrapper.'
origin: fuzzer
where: the call
eager: no error
compiled: 'NotImplementedError: codegen invoke_subgraph is not implemented for cpp wrapper'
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
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: changed
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/scheduler.py", line 9208, in codegen
    File "torch/_inductor/scheduler.py", line 9483, in _codegen
    File "torch/_inductor/scheduler.py", line 8479, in codegen_extern_call
    File "torch/_inductor/scheduler.py", line 2172, in codegen
    File "torch/_inductor/ir.py", line 10273, in codegen
    File "torch/_inductor/codegen/cpp_wrapper_cpu.py", line 2588, in codegen_invoke_subgraph
  NotImplementedError: codegen invoke_subgraph is not implemented for cpp wrapper
