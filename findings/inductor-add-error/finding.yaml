format: 2
title: '[inductor] CppCompileError "C++ compile error: ‘class at::vec::CPU_CAPABILITY::VectorizedN<long..." for `add` with bool tensors'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: CppCompileError: C++ compile error: ‘class at::vec::CPU_CAPABILITY::VectorizedN<DTYPE, N>’ has no member named ‘to’ @ torch/_inductor/cpp_builder.py:_run_compile_cmd'
  needs:
  - add
  - dtype:bool
  - aten:add
status: duplicate
duplicate_of: inductor-add-crash
note: '`add` of bool tensors multiplies by `alpha` in int64 and treats the int64 result as a bool mask.'
origin: fuzzer
where: the call
eager: no error
compiled: 'CppCompileError: C++ compile error: ‘class at::vec::CPU_CAPABILITY::VectorizedN<long int, 2>’ has no member named ‘to’'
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
    File "torch/_inductor/codecache.py", line 4597, in future
    File "torch/_inductor/codecache.py", line 4309, in load_fn
    File "torch/_inductor/codecache.py", line 4396, in _worker_compile_cpp
    File "torch/_inductor/cpp_builder.py", line 2919, in build
    File "torch/_inductor/cpp_builder.py", line 830, in run_compile_cmd
    File "torch/_inductor/cpp_builder.py", line 825, in _run_compile_cmd
  CppCompileError: C++ compile error: ‘class at::vec::CPU_CAPABILITY::VectorizedN<long int, 2>’ has no member named ‘to’
