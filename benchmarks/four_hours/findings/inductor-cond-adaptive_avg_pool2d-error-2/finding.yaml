format: 2
title: '[inductor] `cond` with `adaptive_avg_pool2d` raises CppCompileError "C++ compile error: ‘pool1’ was not declared in this scope; did you...", given `inductor.cpp_wrapper` set and `inductor.memory_planning` set'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: CppCompileError: C++ compile error: ‘pool1’ was not declared in this scope; did you mean ‘pool0’? @ torch/_inductor/cpp_builder.py:_run_compile_cmd'
  needs:
  - adaptive_avg_pool2d
  - add
  - cond
  - getitem
  - gt
  - mul
  - set:inductor.cpp_wrapper
  - set:inductor.memory_planning
  - sub
  - with:view
  - aten:adaptive_avg_pool2d
  - aten:gt
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'CppCompileError: C++ compile error: ‘pool1’ was not declared in this scope; did you mean ‘pool0’?'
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
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/codecache.py", line 4597, in future
    File "torch/_inductor/codecache.py", line 4309, in load_fn
    File "torch/_inductor/codecache.py", line 4396, in _worker_compile_cpp
    File "torch/_inductor/cpp_builder.py", line 2919, in build
    File "torch/_inductor/cpp_builder.py", line 830, in run_compile_cmd
    File "torch/_inductor/cpp_builder.py", line 825, in _run_compile_cmd
  CppCompileError: C++ compile error: ‘pool1’ was not declared in this scope; did you mean ‘pool0’?
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/cpp_builder.py
    function: _run_compile_cmd
    line: 825
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codecache.py
    function: _worker_compile_cpp
    line: 4396
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codecache.py
    function: CppCodeCache.load_async
    line: 4122
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp_wrapper_cpu.py
    function: CppWrapperCpu._generate_end_jit
    line: 1842
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp_wrapper_cpu.py
    function: CppWrapperCpu.__init__
    line: 373
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.memory_planning = False`.
    settings:
      inductor.memory_planning: false
  stage: the forward code that Inductor generates
