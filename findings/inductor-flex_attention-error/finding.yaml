format: 2
title: '[inductor] `flex_attention` raises AssertionError "trans_b requires AVX512 or AVX2 vec ISA, got <class...", given `inductor.cpp.simdlen` set'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: trans_b requires AVX512 or AVX2 vec ISA, got <class ''torch._inductor.cpu_vec_isa.InvalidVecISA''> @ torch/_inductor/codegen/cpp_micro_gemm.py:__init__'
  needs:
  - flex_attention
  - set:inductor.cpp.simdlen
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
note: 'Intended: `flex_attention` on the CPU needs AVX2 or AVX-512, as the error says, and `cpp.simdlen = 1` turns them off.'
origin: fuzzer
where: the call
eager: no error
compiled: 'AssertionError: trans_b requires AVX512 or AVX2 vec ISA, got <class ''torch._inductor.cpu_vec_isa.InvalidVecISA''>'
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
  2.6.0: changed
  2.11.0: changed
  2.13.0: changed
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/codegen/cpp_flex_attention_template.py", line 1648, in render
    File "environment.py", line 1295, in render
    File "environment.py", line 942, in handle_exception
    File "torch/_inductor/codegen/cpp_flex_attention_template.py", line 1720, in codegen_micro_gemm
    File "torch/_inductor/codegen/cpp_flex_attention_template.py", line 1689, in micro_gemm_define
    File "torch/_inductor/codegen/cpp_micro_gemm.py", line 926, in __init__
  AssertionError: trans_b requires AVX512 or AVX2 vec ISA, got <class 'torch._inductor.cpu_vec_isa.InvalidVecISA'>
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/codegen/cpp_micro_gemm.py
    function: CppMicroGemmFP32Vec.__init__
    line: 926
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp_flex_attention_template.py
    function: CppFlexAttentionTemplate.micro_gemm_define
    line: 1689
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp_flex_attention_template.py
    function: CppFlexAttentionTemplate.render
    line: 1648
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp_flex_attention_template.py
    function: CppFlexAttentionTemplate.__init__
    line: 1285
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/kernel/flex/flex_cpu.py
    function: lower_cpu
    line: 89
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.nn.attention.flex_attention.flex_attention(x, y, z)` into a function under `@torch.compiler.disable`.
    case: |
      import torch
      import torch.nn.attention.flex_attention

      SETTINGS = {"inductor.cpp.simdlen": 1}


      @torch.compiler.disable
      def uncompiled(x, y, z):
          t1 = torch.nn.attention.flex_attention.flex_attention(x, y, z)
          return t1


      def program(x, y, z):
          t1 = uncompiled(x, y, z)
          return t1


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
          y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
          z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
          return x, y, z
  stage: the forward code that Inductor generates
