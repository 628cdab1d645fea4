format: 2
title: '[inductor] `relu` is moved ahead of a `cat` that promotes a bool tensor, and the C++ does not compile'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: CppCompileError: C++ compile error: no matching function for call to ‘clamp_min(at::vec::CPU_CAPABILITY::VecMask<DTYPE, N>&, at::vec::CPU @ torch/_inductor/cpp_builder.py:_run_compile_cmd'
  needs:
  - cat
  - dtype:bool
  - relu
  - aten:cat
  - aten:relu
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'CppCompileError: C++ compile error: no matching function for call to ‘clamp_min(at::vec::CPU_CAPABILITY::VecMask<float, 1>&, at::vec::CPU_CAPABILITY::VecMask<float, 1>)’'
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
    File "torch/_inductor/codecache.py", line 4076, in future
    File "torch/_inductor/codecache.py", line 3853, in load_fn
    File "torch/_inductor/codecache.py", line 3882, in _worker_compile_cpp
    File "torch/_inductor/cpp_builder.py", line 2571, in build
    File "torch/_inductor/cpp_builder.py", line 718, in run_compile_cmd
    File "torch/_inductor/cpp_builder.py", line 713, in _run_compile_cmd
  CppCompileError: C++ compile error: no matching function for call to ‘clamp_min(at::vec::CPU_CAPABILITY::VecMask<float, 1>&, at::vec::CPU_CAPABILITY::VecMask<float, 1>)’
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/cpp_builder.py
    function: _run_compile_cmd
    line: 713
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/pre_grad.py
    function: sink_cat_after_pointwise
    line: 744
    evidence: It is cured if `out is not None or dim is None` (line 744) is taken as True. Its rarest step here is taken by 3 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codecache.py
    function: CppCodeCache.load_async
    line: 3704
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/cpp_builder.py
    function: run_compile_cmd
    line: 718
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/cpp_builder.py
    function: CppBuilder.build
    line: 2571
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.cpp.enable_loop_tail_vec = False`.
    settings:
      inductor.cpp.enable_loop_tail_vec: false
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/pre_grad.py:sink_cat_after_pointwise: True for out is not None or dim is None'
    spares:
    - torch/_inductor/fx_passes/pre_grad.py:sink_cat_after_pointwise.<locals>.<dictcomp>
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_cat_relu_0 = async_compile.cpp_pybinding(['const bool*', 'const float*', 'float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const bool* in_ptr0,
                           const float* in_ptr1,
                           float* out_ptr0,
                           float* out_ptr1)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                    {
                        auto tmp0 = at::vec::VecMask<float,1>::from(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                        auto tmp1 = at::vec::clamp_min(tmp0, decltype(tmp0)(0));
                        auto tmp2 = tmp1.to<float,1>();
                        tmp2.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                    }
                }
            }
        }
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                {
                    {
                        auto tmp0 = in_ptr1[static_cast<int64_t>(x0)];
                        auto tmp1 = std::max(tmp0, decltype(tmp0)(0));
                        out_ptr1[static_cast<int64_t>(x0)] = tmp1;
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
            assert_size_stride(arg0_1, (4, ), (1, ), 'input')
            buf2 = empty_strided_cpu((6, ), (1, ), torch.float32)
            buf0 = reinterpret_tensor(buf2, (4, ), (1, ), 0)  # alias
            assert_size_stride(arg1_1, (2, ), (1, ), 'input')
            buf1 = reinterpret_tensor(buf2, (2, ), (1, ), 4)  # alias
            cpp_fused_cat_relu_0(arg0_1, arg1_1, buf0, buf1)
            del arg0_1
            del arg1_1
            return (buf2, )
