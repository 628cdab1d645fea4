format: 2
title: '[aoti] a complex scalar argument of a fallback operator, as in `torch.full((2,), 1j)`, raises AssertionError in `fill_args`'
target: aoti
kind: exception
severity: error
signature:
  target: aoti
  symptom: 'exception: AssertionError: expected arg to be int, DTYPE, or DTYPE, got <class ''complex''> @ torch/_inductor/codegen/cpp_wrapper_cpu.py:fill_args'
  needs:
  - Buffer
  - arange
  - conj
  - dtype:complex
  - getitem
  - mul
  - reshape
  - with:view
  - aten:arange
  - aten:conj
  - aten:mul
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'AssertionError: expected arg to be int, float, or bool, got <class ''complex''>'
ladder:
  export: agrees
  export, dynamic: agrees
  inductor: agrees
  inductor, dynamic: agrees
  aoti: differs
  aoti, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: changed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/scheduler.py", line 4006, in codegen
    File "torch/_inductor/ir.py", line 10586, in codegen
    File "torch/_inductor/codegen/cpp_wrapper_cpu.py", line 3646, in generate_fallback_kernel_with_runtime_lookup
    File "torch/_inductor/codegen/cpp_wrapper_cpu.py", line 4433, in generate_fallback_kernel_with_runtime_lookup_aot
    File "torch/_inductor/codegen/cpp_wrapper_cpu.py", line 3390, in generate_extern_kernel_args_decl_if_needed
    File "torch/_inductor/codegen/cpp_wrapper_cpu.py", line 3308, in fill_args
  AssertionError: expected arg to be int, float, or bool, got <class 'complex'>
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/codegen/cpp_wrapper_cpu.py
    function: CppWrapperCpu.generate_extern_kernel_args_decl_if_needed.<locals>.fill_args
    line: 3308
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: shown
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_input
    line: 1401
    evidence: Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: likely
  - file: torch/_inductor/codegen/cpp_wrapper_cpu.py
    function: CppWrapperCpu.generate_extern_kernel_args_decl_if_needed
    line: 3390
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: shown
  - file: torch/_export/serde/serialize.py
    function: GraphModuleSerializer.serialize_inputs
    line: 1225
    evidence: Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: likely
  - file: torch/_inductor/ir.py
    function: FallbackKernel.__init__.<locals>.handle_aliasing_and_mutation
    line: 10203
    evidence: Its rarest step here is taken by 0 of 4 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'constant_fold_uniform_value'`.
    settings:
      inductor.disabled_passes: constant_fold_uniform_value
  stage: what AOTInductor makes of this exported graph
