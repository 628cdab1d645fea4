format: 2
title: '[inductor] `frexp` of a float64 tensor that requires grad fails to compile in C++'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: CppCompileError: C++ compile error: no matching function for call to ‘convert<DTYPE>(at::vec::CPU_CAPABILITY::VectorizedN<int, N>&)’ @ torch/_inductor/cpp_builder.py:_run_compile_cmd'
  needs:
  - dtype:float64
  - frexp
  - aten:frexp
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'CppCompileError: C++ compile error: no matching function for call to ‘convert<float>(at::vec::CPU_CAPABILITY::VectorizedN<int, 2>&)’'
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
  CppCompileError: C++ compile error: no matching function for call to ‘convert<float>(at::vec::CPU_CAPABILITY::VectorizedN<int, 2>&)’
