format: 2
title: '[inductor] `ldexp` of float16 with a float32 exponent returns float16 instead of float32'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - dtype:half
  - ldexp
  - aten:ldexp
  - 'culprit:lowerings: ldexp (dtype)'
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197091
origin: fuzzer
where: out
eager: torch.float32
compiled: torch.float16
culprit: 'lowerings: ldexp'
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
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/lowering.py
    function: ldexp_lowering
    line: 1355
    evidence: It takes the result's dtype from `x` alone and casts the exponent down to it. With a floating exponent it should promote the dtypes of both operands, as eager does.
    certainty: read
  - file: torch/_inductor/codegen/cpp.py
    function: CppKernelProxy.legalize_lowp_fp_dtype_loopbody.<locals>.add_to_dtype
    line: 4555
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: ldexp_lowering.<locals>.compute_fallback
    line: 1359
    evidence: Switching off the lowering `aten.ldexp` cures it. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppOverrides.to_dtype
    line: 676
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  - file: torch/_inductor/dtype_propagation.py
    function: DtypePropagationOpsHandler.pow
    line: 315
    evidence: A guess. Its rarest step here is taken by 2 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.ldexp(x, y)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x, y):
          t1 = torch.ldexp(x, y)
          return t1


      def program(x, y):
          t1 = uncompiled(x, y)
          return t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0], dtype=torch.float16)
          y = torch.tensor([1.0, 2.0])
          return x, y
  cure:
    knock_out: 'branch: torch/_inductor/lowering.py:ldexp_lowering: True for is_integer_type(x)'
    spares:
    - torch/_inductor/lowering.py:_has_saved_lowp_output_use
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_ldexp_0 = async_compile.cpp_pybinding(['const at::Half*', 'const float*', 'at::Half*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const at::Half* in_ptr0,
                           const float* in_ptr1,
                           at::Half* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                {
                    {
                        auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                        auto tmp2 = in_ptr1[static_cast<int64_t>(x0)];
                        auto tmp1 = c10::convert<float>(tmp0);
                        auto tmp3 = c10::convert<float>(tmp2);
                        auto tmp4 = static_cast<float>(2.0);
                        auto tmp5 = std::pow(tmp4, tmp3);
                        auto tmp6 = float(tmp1 * tmp5);
                        auto tmp7 = c10::convert<at::Half>(tmp6);
                        out_ptr0[static_cast<int64_t>(x0)] = tmp7;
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
            assert_size_stride_grouped((arg0_1, arg1_1), ((2, ), (2, )), ((1, ), (1, )), 'input')
            buf0 = empty_strided_cpu((2, ), (1, ), torch.float16)
            cpp_fused_ldexp_0(arg0_1, arg1_1, buf0)
            del arg0_1
            del arg1_1
            return (buf0, )
