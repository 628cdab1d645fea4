format: 2
title: '[inductor] vectorized `remainder` gives NaN for an infinite divisor, and a wrong value for a large quotient'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - input:non-finite
  - remainder
  - aten:remainder
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198057
origin: fuzzer
where: out
eager: '[1, -0.5, nan, nan]'
compiled: '[nan, -0.5, nan, nan]'
evidence: 'Distance from float64: eager 0, target inf.'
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
    function: remainder
    line: 9282
    evidence: Switching off the lowering `aten.remainder` cures it. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecOverrides.remainder
    line: 1558
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecOverrides.floordiv
    line: 1693
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/common.py
    function: OpDecompositions.remainder
    line: 1218
    evidence: A guess. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppOverrides.signbit
    line: 842
    evidence: A guess. Its rarest step here is taken by 4 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.cpp.enable_loop_tail_vec = False`.
    settings:
      inductor.cpp.enable_loop_tail_vec: false
  cure:
    knock_out: 'lowering: aten.remainder'
    spares:
    - torch/_inductor/lowering.py:remainder
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_remainder_0 = async_compile.cpp_pybinding(['const float*', 'const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const float* in_ptr1,
                           float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(16L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0L) && x0 < static_cast<int64_t>(4L)))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                        auto tmp1 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
                        auto tmp2 = tmp0 - (div_floor_floating_vec(tmp0, tmp1)) * tmp1;
                        tmp2.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(4L));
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
            assert_size_stride_grouped((arg0_1, arg1_1), ((4, ), (4, )), ((1, ), (1, )), 'input')
            buf0 = empty_strided_cpu((4, ), (1, ), torch.float32)
            cpp_fused_remainder_0(arg0_1, arg1_1, buf0)
            del arg0_1
            del arg1_1
            return (buf0, )
