format: 2
title: '[inductor] with dynamic sizes, a mutated and returned slice that starts at a size holds the wrong elements'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - getitem
  - reshape
  - set:dynamic
  - with:view
  - with:write
status: open
origin: fuzzer
statements: 2
where: out
eager: '[4]'
compiled: '[1]'
evidence: 'Distance from float64: eager 0, target 3.'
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
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/ir.py
    function: ExternKernel.convert_to_reinterpret_view
    line: 8209
    evidence: It is cured if `index != expected` (line 8209) is taken as False. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/sizevars.py
    function: SizeVarAllocator._is_multiple_of
    line: 634
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/ir.py
    function: FlexibleLayout.as_stride_order
    line: 5470
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/sizevars.py
    function: SizeVarAllocator._simplify_with_ranges.<locals>.remove_zero_terms
    line: 418
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/ir.py
    function: View._dynamic_reshape_indexer
    line: 4596
    evidence: A guess. Its rarest step here is taken by 3 of 8 passing neighbours.
    certainty: guess
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_inductor/ir.py:ExternKernel.convert_to_reinterpret_view: False for index != expected'
    spares:
    - torch/_inductor/ir.py:Buffer.freeze_layout_with_stride_order
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_add_copy__slice_view_0 = async_compile.cpp_pybinding(['const float*', 'float*', 'float*', 'float*', 'const int64_t'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           float* out_ptr0,
                           float* out_ptr1,
                           float* out_ptr2,
                           const int64_t ks0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(static_cast<int64_t>(ks0*ks0)); x0+=static_cast<int64_t>(1L))
            {
                {
                    {
                        auto tmp15 = in_ptr0[static_cast<int64_t>(x0)];
                        auto tmp0 = x0;
                        auto tmp1 = c10::convert<int64_t>(tmp0);
                        auto tmp2 = ks0;
                        auto tmp3 = c10::convert<int64_t>(tmp2);
                        auto tmp4 = tmp1 >= tmp3;
                        auto tmp5 = (static_cast<int64_t>(x0 + ((-1L)*ks0)) % static_cast<int64_t>(2L));
                        auto tmp6 = c10::convert<int64_t>(tmp5);
                        auto tmp7 = static_cast<int64_t>(0);
                        auto tmp8 = tmp6 == tmp7;
                        auto tmp9 = tmp4 & tmp8;
                        auto tmp10 = [&]
                        {
                            auto tmp11 = in_ptr0[static_cast<int64_t>(ks0 + 2L*(c10::div_floor_integer(static_cast<int64_t>(x0 + ((-1L)*ks0)), static_cast<int64_t>(2L))))];
                            auto tmp12 = static_cast<float>(1.0);
                            auto tmp13 = float(tmp11 + tmp12);
                            return tmp13;
                        }
                        ;
                        auto tmp14 = tmp9 ? tmp10() : static_cast<decltype(tmp10())>(0.0);
                        auto tmp16 = tmp9 ? tmp14 : tmp15;
                        out_ptr0[static_cast<int64_t>(x0)] = tmp16;
                    }
                }
            }
        }
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(c10::div_floor_integer(static_cast<int64_t>(1L + static_cast<int64_t>(ks0*ks0) + ((-1L)*ks0)), static_cast<int64_t>(2L))); x0+=static_cast<int64_t>(1L))
            {
                {
                    {
                        auto tmp0 = out_ptr0[static_cast<int64_t>(ks0*((static_cast<int64_t>(c10::div_floor_integer(static_cast<int64_t>(ks0 + 2L*x0), static_cast<int64_t>(ks0))) % static_cast<int64_t>(ks0))) + ((static_cast<int64_t>(2L*x0) % static_cast<int64_t>(ks0))))];
                        out_ptr1[static_cast<int64_t>(x0)] = tmp0;
                    }
                }
            }
        }
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(static_cast<int64_t>(ks0*ks0)); x0+=static_cast<int64_t>(16L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(static_cast<int64_t>(ks0*ks0)), static_cast<int64_t>(16L))))))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                        tmp0.store(out_ptr2 + static_cast<int64_t>(x0));
                    }
                    if(C10_UNLIKELY(x0 >= static_cast<int64_t>(16L*(c10::div_floor_integer(static_cast<int64_t>(static_cast<int64_t>(ks0*ks0)), static_cast<int64_t>(16L)))) && x0 < static_cast<int64_t>(static_cast<int64_t>(ks0*ks0))))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(static_cast<int64_t>(ks0*ks0) + (-16L)*(c10::div_floor_integer(static_cast<int64_t>(static_cast<int64_t>(ks0*ks0)), static_cast<int64_t>(16L)))));
                        tmp0.store(out_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(static_cast<int64_t>(ks0*ks0) + (-16L)*(c10::div_floor_integer(static_cast<int64_t>(static_cast<int64_t>(ks0*ks0)), static_cast<int64_t>(16L)))));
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
            assert_size_stride(arg1_1, (s77, s77), (s77, 1), 'input')
            buf0 = empty_strided_cpu((s77*s77, ), (1, ), torch.float32)
            buf1 = empty_strided_cpu(((1 + s77*s77 + ((-1)*s77)) // 2, ), (1, ), torch.float32)
            cpp_fused_add_copy__slice_view_0(arg1_1, buf0, buf1, arg1_1, s77)
            del arg1_1
            return (buf1, )
