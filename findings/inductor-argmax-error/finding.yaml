format: 2
title: '[inductor] with `dynamic=True`, `argmax` over two equal sizes writes Python''s `**` into the C++ kernel, which does not compile'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: CppCompileError: C++ compile error: invalid type argument of unary ‘*’ (have ‘int’) @ torch/_inductor/cpp_builder.py:_run_compile_cmd'
  needs:
  - argmax
  - set:dynamic
  - aten:argmax
  - aten:where
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197087
origin: fuzzer
where: the call
eager: no error
compiled: 'CppCompileError: C++ compile error: invalid type argument of unary ‘*’ (have ‘int’)'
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
  CppCompileError: C++ compile error: invalid type argument of unary ‘*’ (have ‘int’)
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/cpp_builder.py
    function: _run_compile_cmd
    line: 825
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/cpp_builder.py
    function: run_compile_cmd
    line: 830
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/cpp_builder.py
    function: CppBuilder.build
    line: 2919
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codecache.py
    function: _worker_compile_cpp
    line: 4396
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codecache.py
    function: CppCodeCache.load_async
    line: 4122
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused__to_copy_argmax_expand_lift_fresh_where_0 = async_compile.cpp_pybinding(['const float*', 'const float*', 'int64_t*', 'float*', 'const int64_t'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const float* in_ptr1,
                           int64_t* out_ptr0,
                           float* out_ptr1,
                           const int64_t ks0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            {
                IndexValue<float> tmp_acc0 = IndexValue<float>{0, -std::numeric_limits<float>::infinity()};
                IndexValueVec<float, 1, 2> tmp_acc0_vec = IndexValueVec<float, 1, 2>(-std::numeric_limits<float>::infinity());
                for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(ks0); x0+=static_cast<int64_t>(1L))
                {
                    for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(static_cast<int64_t>(ks0*ks0)); x1+=static_cast<int64_t>(16L))
                    {
                        {
                            if(C10_LIKELY(x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(static_cast<int64_t>(ks0*ks0)), static_cast<int64_t>(16L))))))
                            {
                                auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1), static_cast<int64_t>(16));
                                auto tmp2 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x1 + x0*static_cast<int64_t>(ks0*ks0)), static_cast<int64_t>(16));
                                auto tmp1 = at::vec::VecMask<float,1>::from<float,1>(tmp0);
                                auto tmp3 = -std::numeric_limits<float>::infinity();
                                auto tmp4 = at::vec::Vectorized<float>(tmp3);
                                auto tmp5 = decltype(tmp2)::blendv(tmp4, tmp2, inductor_vec_mask_cast<float,1>(tmp1));
                                auto tmp6 = x1 + x0*static_cast<int64_t>(ks0*ks0);
                                auto tmp7 = c10::convert<int64_t>(tmp6);
                                auto tmp8 = at::vec::VectorizedN<int64_t,2>::arange(tmp7, 1);
                                tmp_acc0_vec = argmax_combine_vec<float, 1, 2, true>(tmp_acc0_vec, tmp5, ks0**2*x0 + x1);
                            }
                            if(C10_UNLIKELY(x1 >= static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(static_cast<int64_t>(ks0*ks0)), static_cast<int64_t>(16L)))) && x1 < static_cast<int64_t>(static_cast<int64_t>(ks0*ks0))))
                            {
                                for (int64_t x1_tail = static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(static_cast<int64_t>(ks0*ks0)), static_cast<int64_t>(16L))));x1_tail < static_cast<int64_t>(static_cast<int64_t>(ks0*ks0)); x1_tail++)
                                {
                                    auto tmp0 = in_ptr0[static_cast<int64_t>(x1_tail)];
                                    auto tmp2 = in_ptr1[static_cast<int64_t>(x1_tail + x0*static_cast<int64_t>(ks0*ks0))];
                                    auto tmp1 = c10::convert<bool>(tmp0);
                                    auto tmp3 = -std::numeric_limits<float>::infinity();
                                    auto tmp4 = tmp1 ? tmp2 : tmp3;
                                    auto tmp5 = x1_tail + x0*static_cast<int64_t>(ks0*ks0);
                                    auto tmp6 = c10::convert<int64_t>(tmp5);
                                    tmp_acc0 = argmax_combine(tmp_acc0, tmp4, ks0**2*x0 + x1_tail);
                                }
                            }
                        }
                    }
                }
                tmp_acc0 = argmax_combine(tmp_acc0, argmax_vec_reduce_all(tmp_acc0_vec));
                out_ptr0[static_cast<int64_t>(0L)] = static_cast<int64_t>(tmp_acc0.index);
            }
        }
        {
            {
                {
                    auto tmp0 = out_ptr0[static_cast<int64_t>(0L)];
                    auto tmp1 = c10::convert<float>(tmp0);
                    out_ptr1[static_cast<int64_t>(0L)] = tmp1;
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            arg0_1, arg1_1, arg2_1 = args
            args.clear()
            s77 = arg0_1
            assert_size_stride_grouped((arg2_1, arg1_1), ((s77, s77), (s77, s77, s77)), ((s77, 1), (s77*s77, s77, 1)), 'input')
            buf0 = empty_strided_cpu((), (), torch.int64)
            buf1 = empty_strided_cpu((), (), torch.float32)
            cpp_fused__to_copy_argmax_expand_lift_fresh_where_0(arg2_1, arg1_1, buf0, buf1, s77)
            del arg1_1
            del arg2_1
            return (buf1, )
