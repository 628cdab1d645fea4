format: 2
title: '[inductor] `quantize_per_tensor.tensor` rounds ties the other way with an odd zero point'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - dtype:integer
  - quantize_per_tensor
  - aten:quantize_per_tensor
status: open
note: 'The same CPU branch ignores `quant_min` and `quant_max`: 200.0 with scale 1 and the range 0 to 127 gives 200 instead of 127.'
origin: fuzzer
statements: 1
where: out
eager: '[9, 7] from index [1, 3] (2 of 21 differ)'
compiled: '[10, 8] from index [1, 3] (2 of 21 differ)'
evidence: The program has no float64 form.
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
  2.11.0: fixed
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/lowering.py
    function: quantized_decomposed_quantize_per_tensor_tensor.<locals>.inner_fn
    line: 2361
    evidence: On CPU it adds the zero point before rounding to even, whereas eager rounds `input / scale` first, so an odd zero point sends every tie the other way. It should round, then add the zero point, as the branch for other devices does.
    certainty: read
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecOverrides.round_to_int
    line: 1806
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  - file: torch/_inductor/codegen/cpp.py
    function: CppOverrides.round_to_int
    line: 722
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: quantized_decomposed_quantize_per_tensor_tensor
    line: 2331
    evidence: Switching off the lowering `quantized_decomposed.quantize_per_tensor` cures it. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecKernel.get_to_dtype_expr
    line: 3825
    evidence: A guess. Its rarest step here is taken by 1 of 9 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = torch.ops.quantized_decomposed.quantize_per_tensor.tensor(x, y, z, -128, ...` into a function under `@torch.compiler.disable`.
    case: |
      import torch
      import torch.ao.quantization.fx._decomposed


      @torch.compiler.disable
      def uncompiled(x, y, z):
          a = torch.ops.quantized_decomposed.quantize_per_tensor.tensor(x, y, z, -128, 127, torch.int8)
          return a


      def program(x, y, z):
          a = uncompiled(x, y, z)
          return a


      def make_inputs():
          x = (torch.arange(21.0).reshape(3, 7) * 10 % 21 - 9.5) / 8
          y = torch.tensor(0.125)
          z = torch.tensor(3)
          return x, y, z
  cure:
    knock_out: 'branch: torch/_inductor/lowering.py:quantized_decomposed_quantize_per_tensor_tensor.<locals>.inner_fn: False for device and device.type == ''cpu'''
    spares:
    - torch/_inductor/codegen/common.py:<lambda>
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_quantize_per_tensor_0 = async_compile.cpp_pybinding(['const float*', 'const float*', 'const int64_t*', 'int8_t*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const float* in_ptr1,
                           const int64_t* in_ptr2,
                           int8_t* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(21L); x0+=static_cast<int64_t>(8L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                        auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                        auto tmp2 = in_ptr2[static_cast<int64_t>(0L)];
                        auto tmp3 = c10::convert<float>(tmp2);
                        auto tmp4 = static_cast<float>(1.0);
                        auto tmp5 = tmp4 / tmp1;
                        auto tmp6 = at::vec::Vectorized<float>(tmp5);
                        auto tmp7 = at::vec::Vectorized<float>(tmp3);
                        auto tmp8 = fmadd(tmp0, tmp6, tmp7);
                        auto tmp9 = at::vec::round_convert<int8_t>(tmp8);
                        tmp9.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(8));
                    }
                    if(C10_UNLIKELY(x0 >= static_cast<int64_t>(16L) && x0 < static_cast<int64_t>(21L)))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(5L));
                        auto tmp1 = in_ptr1[static_cast<int64_t>(0L)];
                        auto tmp2 = in_ptr2[static_cast<int64_t>(0L)];
                        auto tmp3 = c10::convert<float>(tmp2);
                        auto tmp4 = static_cast<float>(1.0);
                        auto tmp5 = tmp4 / tmp1;
                        auto tmp6 = at::vec::Vectorized<float>(tmp5);
                        auto tmp7 = at::vec::Vectorized<float>(tmp3);
                        auto tmp8 = fmadd(tmp0, tmp6, tmp7);
                        auto tmp9 = at::vec::round_convert<int8_t>(tmp8);
                        tmp9.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(5L));
                    }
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
            assert_size_stride_grouped((arg0_1, arg1_1, arg2_1), ((3, 7), (), ()), ((7, 1), (), ()), 'input')
            buf0 = empty_strided_cpu((3, 7), (7, 1), torch.int8)
            cpp_fused_quantize_per_tensor_0(arg0_1, arg1_1, arg2_1, buf0)
            del arg0_1
            del arg1_1
            del arg2_1
            return (buf0, )
