format: 2
title: '[inductor] `avg_pool3d` with `ceil_mode` has too small a gradient where a window overhangs'
target: inductor
kind: grad
severity: wrong-result
signature:
  target: inductor
  symptom: grad
  needs:
  - avg_pool3d
  - aten:avg_pool3d
  - 'culprit:lowerings: avg_pool3d_backward (grad)'
status: open
origin: fuzzer
where: inputs[0].grad
eager: '[0.5, 0.5, 0.5, 0.5] from index [0, 0, 0, 2] (8 of 24 differ)'
compiled: '[0.25, 0.25, 0.25, 0.25] from index [0, 0, 0, 2] (8 of 24 differ)'
evidence: 'Distance from float64: eager 0, target 0.5. Finite differences give 0.5 at [0, 0, 0, 2]: the target is wrong.'
culprit: 'lowerings: avg_pool3d_backward'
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
    function: avg_pool3d_backward.<locals>.fn
    line: 7706
    evidence: With `count_include_pad` it divides by the whole kernel volume, even for a window that `ceil_mode` lets run past the padded input. The divisor should be the window clipped to the input plus its padding, as in the forward.
    certainty: read
  - file: torch/_inductor/lowering.py
    function: avg_pool3d_backward
    line: 7616
    evidence: Switching off the lowering `aten.avg_pool3d_backward` cures it. It is cured if `window_size > 125` (line 7616) is taken as True. Its rarest step here is taken by 3 of 12 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppScheduling.try_loop_split
    line: 5538
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/lowering.py
    function: _avg_poolnd
    line: 7274
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  - file: torch/utils/_sympy/functions.py
    function: MinMaxBase._collapse_known_multiplicative_terms
    line: 728
    evidence: A guess. Its rarest step here is taken by 1 of 12 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.nn.functional.avg_pool3d(x, 2, ceil_mode=True)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.nn.functional.avg_pool3d(x, 2, ceil_mode=True)
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = (torch.arange(24.0) % 16 + 1).reshape(2, 2, 2, 3).requires_grad_()
          return (x,)
  cure:
    knock_out: 'branch: torch/_inductor/lowering.py:avg_pool3d_backward.<locals>.fn: False for count_include_pad or not had_padding'
    spares:
    - torch/_prims_common/__init__.py:type_to_dtype
  stage: the backward code that Inductor generates
  listing: |-
    cpp_fused_avg_pool3d_backward_0 = async_compile.cpp_pybinding(['const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                #pragma GCC ivdep
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(4L); x1+=static_cast<int64_t>(1L))
                {
                    #pragma GCC ivdep
                    for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(3L); x2+=static_cast<int64_t>(1L))
                    {
                        {
                            {
                                auto tmp0 = in_ptr0[static_cast<int64_t>(2L*x0 + std::min(static_cast<int64_t>(c10::div_floor_integer(static_cast<int64_t>(x2), static_cast<int64_t>(2L))), static_cast<int64_t>((-1L) + std::min(static_cast<int64_t>(2L), static_cast<int64_t>(1L + (c10::div_floor_integer(static_cast<int64_t>(x2), static_cast<int64_t>(2L))))))))];
                                auto tmp1 = tmp0 / 8;
                                auto tmp2 = static_cast<int32_t>(0);
                                auto tmp3 = static_cast<int32_t>(1);
                                auto tmp4 = tmp2 < tmp3;
                                auto tmp5 = tmp4 & tmp4;
                                auto tmp6 = c10::div_floor_integer(static_cast<int64_t>(x2), static_cast<int64_t>(2L));
                                auto tmp7 = c10::convert<int32_t>(tmp6);
                                auto tmp8 = std::min(static_cast<int64_t>(2L), static_cast<int64_t>(1L + (c10::div_floor_integer(static_cast<int64_t>(x2), static_cast<int64_t>(2L)))));
                                auto tmp9 = c10::convert<int32_t>(tmp8);
                                auto tmp10 = tmp7 < tmp9;
                                auto tmp11 = tmp5 & tmp10;
                                auto tmp12 = static_cast<float>(0.0);
                                auto tmp13 = tmp11 ? tmp1 : tmp12;
                                out_ptr0[static_cast<int64_t>(x2 + 3L*x1 + 12L*x0)] = tmp13;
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
            primals_1, tangents_1 = args
            args.clear()
            assert_size_stride(tangents_1, (2, 1, 1, 2), (2, 2, 2, 1), 'input')
            buf0 = empty_strided_cpu((2, 2, 2, 3), (12, 6, 3, 1), torch.float32)
            cpp_fused_avg_pool3d_backward_0(tangents_1, buf0)
            del tangents_1
            return (buf0, )
