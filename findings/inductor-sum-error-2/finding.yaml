format: 2
title: '[inductor] two equal sums of a transposed float16 tensor give C++ that declares a variable twice'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: CppCompileError: C++ compile error: conflicting declaration ‘auto NAME’ @ torch/_inductor/cpp_builder.py:_run_compile_cmd'
  needs:
  - dtype:half
  - sum
  - with:view
  - aten:sum
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'CppCompileError: C++ compile error: conflicting declaration ‘auto at_Half_tmp_acc0_vec’'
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
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/codecache.py", line 4076, in future
    File "torch/_inductor/codecache.py", line 3853, in load_fn
    File "torch/_inductor/codecache.py", line 3882, in _worker_compile_cpp
    File "torch/_inductor/cpp_builder.py", line 2571, in build
    File "torch/_inductor/cpp_builder.py", line 718, in run_compile_cmd
    File "torch/_inductor/cpp_builder.py", line 713, in _run_compile_cmd
  CppCompileError: C++ compile error: conflicting declaration ‘auto at_Half_tmp_acc0_vec’
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/cpp_builder.py
    function: _run_compile_cmd
    line: 713
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/cpp_builder.py
    function: run_compile_cmd
    line: 718
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/cpp_builder.py
    function: CppBuilder.build
    line: 2571
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codecache.py
    function: _worker_compile_cpp
    line: 3882
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codecache.py
    function: CppCodeCache.load_async
    line: 3704
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t1 = a.sum(-1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(a):
          t1 = a.sum(-1)
          return t1


      def program(x):
          a = x.transpose(0, 1)
          t1 = uncompiled(a)
          t2 = a.sum(1)
          return t1, t2


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(8, 2).to(torch.float16)
          return (x,)
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_sum_transpose_0 = async_compile.cpp_pybinding(['const at::Half*', 'at::Half*', 'at::Half*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const at::Half* in_ptr0,
                           at::Half* out_ptr0,
                           at::Half* out_ptr1)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
            {
                {
                    float tmp_acc0 = 0;
                    at::vec::Vectorized<float> tmp_acc0_vec = at::vec::Vectorized<float>(0);
                    for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(8L); x1+=static_cast<int64_t>(1L))
                    {
                        {
                            if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                            {
                                auto tmp0 = at::vec::Vectorized<at::Half>::loadu(in_ptr0 + static_cast<int64_t>(x0 + 2L*x1), static_cast<int64_t>(2L));
                                auto tmp1 = at::vec::convert<float>(tmp0);
                                tmp_acc0_vec = sum_masked_reduce(tmp_acc0_vec, tmp1, static_cast<int64_t>(2L));
                            }
                        }
                    }
                    if(C10_UNLIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                    {
                        auto at_Half_tmp_acc0_vec = at::vec::convert<at::Half>(tmp_acc0_vec);
                        at_Half_tmp_acc0_vec.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        auto at_Half_tmp_acc0_vec = at::vec::convert<at::Half>(tmp_acc0_vec);
                        at_Half_tmp_acc0_vec.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                    }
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
            assert_size_stride(arg0_1, (8, 2), (2, 1), 'input')
            buf0 = empty_strided_cpu((2, ), (1, ), torch.float16)
            buf1 = empty_strided_cpu((2, ), (1, ), torch.float16)
            cpp_fused_sum_transpose_0(arg0_1, buf0, buf1)
            del arg0_1
            return (buf0, buf1, )
