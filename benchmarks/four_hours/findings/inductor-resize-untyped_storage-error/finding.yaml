format: 2
title: '[inductor] `resize` with `untyped_storage` raises CppCompileError "C++ compile error: ‘aoti_torch_cpu_resize_storage_bytes_’ was not...", given `inductor.cpp_wrapper` set and an in-place write'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: CppCompileError: C++ compile error: ‘aoti_torch_cpu_resize_storage_bytes_’ was not declared in this scope; did you mean ‘aoti_torch_cpu_r @ torch/_inductor/cpp_builder.py:_run_compile_cmd'
  needs:
  - resize
  - set:inductor.cpp_wrapper
  - untyped_storage
  - with:write
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'CppCompileError: C++ compile error: ‘aoti_torch_cpu_resize_storage_bytes_’ was not declared in this scope; did you mean ‘aoti_torch_cpu_resize_as_’?'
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
  CppCompileError: C++ compile error: ‘aoti_torch_cpu_resize_storage_bytes_’ was not declared in this scope; did you mean ‘aoti_torch_cpu_resize_as_’?
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/cpp_builder.py
    function: _run_compile_cmd
    line: 825
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 5 passing neighbours.
    certainty: shown
  - file: torch/_inductor/ir.py
    function: ResizeStorageBytes.__init__
    line: 9668
    evidence: A guess. Its rarest step here is taken by 1 of 5 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codecache.py
    function: _worker_compile_cpp
    line: 4396
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 5 passing neighbours.
    certainty: shown
  - file: torch/_inductor/lowering.py
    function: resize_storage_bytes_
    line: 9648
    evidence: Switching off the lowering `inductor.resize_storage_bytes_` cures it. Its rarest step here is taken by 1 of 5 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp_wrapper_cpu.py
    function: CppWrapperCpu._generate_end_jit
    line: 1842
    evidence: Its rarest step here is taken by 0 of 5 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.cpp_wrapper = False`.
    settings:
      inductor.cpp_wrapper: false
  cure:
    knock_out: 'lowering: inductor.resize_storage_bytes_'
    spares:
    - torch/_inductor/lowering.py:resize_storage_bytes_
  stage: the forward code that Inductor generates
