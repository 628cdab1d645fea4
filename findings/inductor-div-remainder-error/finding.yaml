format: 2
title: '[inductor] `%` of a symbolic float gives C++ that does not compile'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: CppCompileError: C++ compile error: invalid operands of types ‘DTYPE’ and ‘DTYPE’ to binary ‘operator%’ @ torch/_inductor/cpp_builder.py:_run_compile_cmd'
  needs:
  - div
  - remainder
  - set:dynamic
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'CppCompileError: C++ compile error: invalid operands of types ‘double’ and ‘double’ to binary ‘operator%’'
ladder:
  dynamo: 'inconclusive: nothing was compiled'
  dynamo, dynamic: agrees
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: agrees
  inductor: 'inconclusive: nothing was compiled'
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
    File "torch/_inductor/codecache.py", line 4597, in future
    File "torch/_inductor/codecache.py", line 4309, in load_fn
    File "torch/_inductor/codecache.py", line 4396, in _worker_compile_cpp
    File "torch/_inductor/cpp_builder.py", line 2919, in build
    File "torch/_inductor/cpp_builder.py", line 830, in run_compile_cmd
    File "torch/_inductor/cpp_builder.py", line 825, in _run_compile_cmd
  CppCompileError: C++ compile error: invalid operands of types ‘double’ and ‘double’ to binary ‘operator%’
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/cpp_builder.py
    function: _run_compile_cmd
    line: 825
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/cpp_builder.py
    function: run_compile_cmd
    line: 830
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/cpp_builder.py
    function: CppBuilder.build
    line: 2919
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codecache.py
    function: _worker_compile_cpp
    line: 4396
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codecache.py
    function: CppCodeCache.load_async
    line: 4122
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  workaround:
    description: Move `return x.size(0) / 2 % 2` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      SETTINGS = {"dynamic": True}


      @torch.compiler.disable
      def uncompiled(x):
          return x.size(0) / 2 % 2


      def program(x):
          return uncompiled(x)


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_scalar_tensor_0 = async_compile.cpp_pybinding(['double*', 'const int64_t'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(double* out_ptr0,
                           const int64_t ks0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            {
                {
                    auto tmp0 = (static_cast<double>(ks0) / static_cast<double>(2L)) % 2.0000000000000000;
                    auto tmp1 = c10::convert<double>(tmp0);
                    out_ptr0[static_cast<int64_t>(0L)] = tmp1;
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            arg0_1, = args
            args.clear()
            s77 = arg0_1
            buf0 = empty_strided_cpu((), (), torch.float64)
            cpp_fused_scalar_tensor_0(buf0, s77)
            return (buf0, )
