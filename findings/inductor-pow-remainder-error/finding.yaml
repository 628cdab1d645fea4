format: 2
title: '[inductor] `2 ** x.size(0) % -3` with dynamic shapes gives C++ that does not compile'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: CppCompileError: C++ compile error: no matching function for call to ‘div_mod(int, DTYPE)’ @ torch/_inductor/cpp_builder.py:_run_compile_cmd'
  needs:
  - pow
  - remainder
  - set:dynamic
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'CppCompileError: C++ compile error: no matching function for call to ‘div_mod(int, long int)’'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: agrees
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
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
  CppCompileError: C++ compile error: no matching function for call to ‘div_mod(int, long int)’
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/cpp_builder.py
    function: _run_compile_cmd
    line: 713
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/cpp_builder.py
    function: run_compile_cmd
    line: 718
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/cpp_builder.py
    function: CppBuilder.build
    line: 2571
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codecache.py
    function: _worker_compile_cpp
    line: 3882
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codecache.py
    function: CppCodeCache.load_async
    line: 3704
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_add_0 = async_compile.cpp_pybinding(['const float*', 'float*', 'const int64_t'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           float* out_ptr0,
                           const int64_t ks0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(ks0); x0+=static_cast<int64_t>(16L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L))))))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                        auto tmp1 = c10::div_mod((1 << (ks0)), -3L);
                        auto tmp2 = c10::convert<float>(tmp1);
                        auto tmp3 = at::vec::Vectorized<float>(tmp2);
                        auto tmp4 = tmp0 + tmp3;
                        tmp4.store(out_ptr0 + static_cast<int64_t>(x0));
                    }
                    if(C10_UNLIKELY(x0 >= static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L)))) && x0 < static_cast<int64_t>(ks0)))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(ks0 + (-16L)*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L)))));
                        auto tmp1 = c10::div_mod((1 << (ks0)), -3L);
                        auto tmp2 = c10::convert<float>(tmp1);
                        auto tmp3 = at::vec::Vectorized<float>(tmp2);
                        auto tmp4 = tmp0 + tmp3;
                        tmp4.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(ks0 + (-16L)*(c10::div_floor_integer(static_cast<int64_t>(ks0), static_cast<int64_t>(16L)))));
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            arg0_1, arg1_1 = args
            args.clear()
            s77 = arg0_1
            assert_size_stride(arg1_1, (s77, ), (1, ), 'input')
            buf0 = empty_strided_cpu((s77, ), (1, ), torch.float32)
            cpp_fused_add_0(arg1_1, buf0, s77)
            del arg1_1
            return (buf0, )
