format: 2
title: '[aoti] an in-place write to the result of `map` gives C++ that declares a buffer twice'
target: aoti
kind: exception
severity: error
signature:
  target: aoti
  symptom: 'exception: CppCompileError: C++ compile error: redeclaration of ‘AtenTensorOpaque* NAME’ @ torch/_inductor/cpp_builder.py:_run_compile_cmd'
  needs:
  - map
  - silu
  - with:write
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'CppCompileError: C++ compile error: redeclaration of ‘AtenTensorOpaque* buf5_handle’'
ladder:
  export: agrees
  export, dynamic: agrees
  inductor: 'raises otherwise: DataDependentOutputException'
  inductor, dynamic: 'raises otherwise: DataDependentOutputException'
  aoti: differs
  aoti, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: cannot-run
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/compile_fx.py", line 1953, in codegen_and_compile
    File "torch/_inductor/codecache.py", line 3462, in compile
    File "torch/_inductor/codecache.py", line 3456, in compile
    File "torch/_inductor/cpp_builder.py", line 2919, in build
    File "torch/_inductor/cpp_builder.py", line 830, in run_compile_cmd
    File "torch/_inductor/cpp_builder.py", line 825, in _run_compile_cmd
  CppCompileError: C++ compile error: redeclaration of ‘AtenTensorOpaque* buf5_handle’
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/cpp_builder.py
    function: _run_compile_cmd
    line: 825
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_inductor/lowering.py
    function: get_constant_value
    line: 8385
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/cpp_builder.py
    function: run_compile_cmd
    line: 830
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_inductor/ir.py
    function: WhileLoop.create
    line: 12247
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/post_grad.py
    function: decompose_map_to_while_loop.<locals>._.<locals>.lower_to_while_loop.<locals>.body_fn
    line: 886
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  stage: what AOTInductor makes of this exported graph
