format: 2
title: '[inductor] CppCompileError "C++ compile error: cannot convert ‘accum_t*’ {aka ‘float*’} to ‘bool*’" for `flex_attention` and `ge`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: CppCompileError: C++ compile error: cannot convert ‘accum_t*’ {aka ‘DTYPE*’} to ‘DTYPE*’ @ torch/_inductor/cpp_builder.py:_run_compile_cmd'
  needs:
  - flex_attention
  - ge
  - aten:arange
  - aten:index_put
  - aten:lt
  - aten:new_ones
  - aten:new_zeros
  - aten:ones
  - aten:sort
  - aten:sum
  - aten:where
  - aten:zeros
status: wontfix
note: 'Eager''s fault: `score_mod` returns a bool instead of a score, which eager accepts only because `torch.where` promotes it.'
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'CppCompileError: C++ compile error: cannot convert ‘accum_t*’ {aka ‘float*’} to ‘bool*’'
ladder:
  dynamo: not run
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/codecache.py", line 4076, in future
    File "torch/_inductor/codecache.py", line 3853, in load_fn
    File "torch/_inductor/codecache.py", line 3882, in _worker_compile_cpp
    File "torch/_inductor/cpp_builder.py", line 2571, in build
    File "torch/_inductor/cpp_builder.py", line 718, in run_compile_cmd
    File "torch/_inductor/cpp_builder.py", line 713, in _run_compile_cmd
  CppCompileError: C++ compile error: cannot convert ‘accum_t*’ {aka ‘float*’} to ‘bool*’
