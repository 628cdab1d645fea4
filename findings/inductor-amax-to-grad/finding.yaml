format: 2
title: '[inductor] `amax` of a tensor cast to bfloat16 has a gradient of NaN'
target: inductor
kind: grad
severity: wrong-result
signature:
  target: inductor
  symptom: grad
  needs:
  - amax
  - dtype:half
  - to
  - with:no-op
  - aten:amax
status: reported
upstream: https://github.com/pytorch/pytorch/issues/195214
origin: fuzzer
where: inputs[0].grad
eager: '[0, 1]'
compiled: '[nan, nan]'
evidence: 'Distance from float64: eager 0, target inf. Finite differences give 0 at [0]: the target is wrong.'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/lowering.py
    function: _convert_element_type
    line: 1208
    evidence: Switching off the lowering `prims.convert_element_type` cures it. It is cured if `dtype.is_complex or x.get_dtype().is_complex` (line 1208) is taken as True. Its rarest step here is taken by 7 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppKernelProxy.legalize_lowp_fp_dtype_loopbody.<locals>.add_to_dtype
    line: 4531
    evidence: A guess. Its rarest step here is taken by 5 of 14 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: reduction_init
    line: 173
    evidence: A guess. Its rarest step here is taken by 6 of 14 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel.reduction_combine_vec
    line: 3663
    evidence: A guess. Its rarest step here is taken by 6 of 14 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: reduction_combine
    line: 226
    evidence: A guess. Its rarest step here is taken by 6 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.emulate_precision_casts = True`.
    settings:
      inductor.emulate_precision_casts: true
  cure:
    knock_out: 'branch: torch/_inductor/lowering.py:_convert_element_type: True for dtype.is_complex or x.get_dtype().is_complex'
  stage: the backward code that Inductor generates
  listing: |-
    cpp_fused__to_copy_div_mul_sum_0 = async_compile.cpp_pybinding(['const bool*', 'const at::BFloat16*', 'int64_t*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const bool* in_ptr0,
                           const at::BFloat16* in_ptr1,
                           int64_t* out_ptr0,
                           float* out_ptr1)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            {
                int64_t tmp_acc0 = 0;
                at::vec::VectorizedN<int64_t,2> tmp_acc0_vec = at::vec::VectorizedN<int64_t,2>(0);
                for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
                {
                    {
                        if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                        {
                            auto tmp0 = at::vec::VecMask<float,1>::from(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                            auto tmp1 = tmp0.to<int64_t,2>();
                            tmp_acc0_vec = sum_masked_reduce(tmp_acc0_vec, tmp1, static_cast<int64_t>(2L));
                        }
                    }
                }
                tmp_acc0 = tmp_acc0 + at::vec::vec_reduce_all<int64_t, 2>([](at::vec::Vectorized<int64_t>& x, at::vec::Vectorized<int64_t>& y) { return x + y; }, tmp_acc0_vec);
                out_ptr0[static_cast<int64_t>(0L)] = static_cast<int64_t>(tmp_acc0);
            }
        }
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(16L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(2L)))
                    {
                        auto tmp0 = in_ptr1[static_cast<int64_t>(0L)];
                        auto tmp2 = out_ptr0[static_cast<int64_t>(0L)];
                        auto tmp5 = at::vec::VecMask<float,1>::from(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                        auto tmp1 = c10::convert<float>(tmp0);
                        auto tmp3 = c10::convert<float>(tmp2);
                        auto tmp4 = tmp1 / tmp3;
                        auto tmp6 = tmp5.to<float,1>();
                        auto tmp7 = at::vec::Vectorized<float>(tmp4);
                        auto tmp8 = tmp7 * tmp6;
                        auto tmp9 = (tmp8);
                        tmp9.store(out_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(2L));
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            eq, tangents_1 = args
            args.clear()
            assert_size_stride(eq, (2, ), (1, ), 'input')
            buf0 = empty_strided_cpu((1, ), (1, ), torch.int64)
            assert_size_stride(tangents_1, (), (), 'input')
            buf1 = empty_strided_cpu((2, ), (1, ), torch.float32)
            cpp_fused__to_copy_div_mul_sum_0(eq, tangents_1, buf0, buf1)
            del buf0
            del eq
            del tangents_1
            return (buf1, )
