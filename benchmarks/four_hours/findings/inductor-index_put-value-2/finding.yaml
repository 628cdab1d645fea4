format: 2
title: '[inductor] `index_put` gives a wrong result, given half tensors, integer tensors and `inductor.cpp.threads` set'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - dtype:half
  - dtype:integer
  - index_put
  - set:inductor.cpp.threads
  - aten:index_put
status: open
origin: fuzzer
where: out
eager: '[-0.07421875, -0.02709961, -0.01391602, 0.007080078] from index [6, 30, 5] (6 of 6528 differ)'
compiled: '[-0.078125, -0.0234375, -0.015625, 0.0078125] from index [6, 30, 5] (6 of 6528 differ)'
evidence: 'Distance from float64: eager 0.000244, target 0.00366.'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/codegen/cpp.py
    function: CppKernelProxy.legalize_lowp_fp_dtype_loopbody.<locals>.add_to_dtype
    line: 4507
    evidence: It is cured if `is_lowp_fp_source_no_promote(value_var, dt)` (line 4507) is taken as False. Its rarest step here is taken by 2 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/lowering.py
    function: index_put_impl_
    line: 5366
    evidence: A guess. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel.store
    line: 3232
    evidence: A guess. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: index_put
    line: 5282
    evidence: Switching off the lowering `aten.index_put` cures it. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppKernel.check_bounds
    line: 2285
    evidence: A guess. Its rarest step here is taken by 3 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.cpp.dynamic_threads = True`.
    settings:
      inductor.cpp.dynamic_threads: true
  cure:
    knock_out: 'branch: torch/_inductor/codegen/cpp.py:CppKernelProxy.legalize_lowp_fp_dtype_loopbody.<locals>.add_to_dtype: False for is_lowp_fp_source_no_promote(value_var, dt)'
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_index_put_0 = async_compile.cpp_pybinding(['const at::BFloat16*', 'const int64_t*', 'at::BFloat16*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const at::BFloat16* in_ptr0,
                           const int64_t* in_ptr1,
                           at::BFloat16* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        #pragma omp parallel num_threads(4)
        {
            int tid = omp_get_thread_num();
            {
                #pragma omp for
                for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6528L); x0+=static_cast<int64_t>(32L))
                {
                    {
                        if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(6528L)))
                        {
                            auto tmp0 = at::vec::Vectorized<at::BFloat16>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(32));
                            tmp0.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(32));
                        }
                    }
                }
            }
            {
                #pragma omp for
                for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(8L); x0+=static_cast<int64_t>(1L))
                {
                    for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(816L); x1+=static_cast<int64_t>(32L))
                    {
                        {
                            if(C10_LIKELY(x1 >= static_cast<int64_t>(0) && x1 < static_cast<int64_t>(800L)))
                            {
                                auto tmp0 = in_ptr1[static_cast<int64_t>(x0)];
                                auto tmp9 = at::vec::Vectorized<at::BFloat16>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 816L*x0), static_cast<int64_t>(32));
                                auto tmp1 = 8L;
                                auto tmp2 = c10::convert<int64_t>(tmp1);
                                auto tmp3 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) + static_cast<std::make_unsigned_t<int64_t>>(tmp2));
                                auto tmp4 = tmp0 < 0;
                                auto tmp5 = tmp4 ? tmp3 : tmp0;
                                auto tmp6 = tmp5;
                                auto tmp7 = c10::convert<int64_t>(tmp6);
                                TORCH_CHECK((0 <= tmp7) & (tmp7 < 8L), "index out of bounds: 0 <= tmp7 < 8L");
                                auto tmp10 = x1 + 816L*tmp5;
                                auto tmp11 = c10::convert<int64_t>(tmp10);
                                auto tmp12 = at::vec::VectorizedN<int64_t,4>::arange(tmp11, 1);
                                atomic_add_vec<at::BFloat16, 4, 1>(out_ptr0, tmp12, tmp9);
                            }
                            if(C10_UNLIKELY(x1 >= static_cast<int64_t>(800L) && x1 < static_cast<int64_t>(816L)))
                            {
                                auto tmp0 = in_ptr1[static_cast<int64_t>(x0)];
                                auto tmp9 = at::vec::Vectorized<at::BFloat16>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 816L*x0), static_cast<int64_t>(16L));
                                auto tmp1 = 8L;
                                auto tmp2 = c10::convert<int64_t>(tmp1);
                                auto tmp3 = int64_t(static_cast<std::make_unsigned_t<int64_t>>(tmp0) + static_cast<std::make_unsigned_t<int64_t>>(tmp2));
                                auto tmp4 = tmp0 < 0;
                                auto tmp5 = tmp4 ? tmp3 : tmp0;
                                auto tmp6 = tmp5;
                                auto tmp7 = c10::convert<int64_t>(tmp6);
                                TORCH_CHECK((0 <= tmp7) & (tmp7 < 8L), "index out of bounds: 0 <= tmp7 < 8L");
                                auto tmp10 = x1 + 816L*tmp5;
                                auto tmp11 = c10::convert<int64_t>(tmp10);
                                auto tmp12 = at::vec::VectorizedN<int64_t,4>::arange(tmp11, 1);
                                atomic_add_vec<at::BFloat16, 4, 1>(out_ptr0, tmp12, tmp9, static_cast<int64_t>(16L));
                            }
                        }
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
            assert_size_stride(arg0_1, (8, 48, 17), (816, 17, 1), 'input')
            buf0 = empty_strided_cpu((8, 48, 17), (816, 17, 1), torch.bfloat16)
            assert_size_stride(arg1_1, (8, ), (1, ), 'input')
            cpp_fused_index_put_0(arg0_1, arg1_1, buf0)
            del arg0_1
            del arg1_1
            return (buf0, )
